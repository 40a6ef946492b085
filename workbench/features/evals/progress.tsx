import type { ReactNode } from 'react';
import type { EvalRun } from '../../../client/browser.ts';
import { dollars, duration, plural, sampleStatuses, unpricedNote, whole } from '../../../client/words.ts';
import { Notice, State } from '../../ui/blocks.tsx';
import type { Live } from './use-runs.ts';
import { type Counts, outcomeNames, slotName } from './words.ts';

export function OutcomeBar({ counts, total }: { counts: Counts; total: number }): ReactNode {
  return (
    <span className="eval-outcomes" aria-hidden>
      {outcomeNames.map(
        (name) =>
          counts[name] > 0 && (
            <span
              key={name}
              data-tone={sampleStatuses[name].tone}
              style={{ width: `${(counts[name] / total) * 100}%` }}
            />
          ),
      )}
    </span>
  );
}

export function Progress({ run, live }: { run: EvalRun; live: Live | undefined }): ReactNode {
  const progress = live?.progress ?? run.progress;
  const { finished, total, reused, costUsd, unpriced } = progress;
  const counts = run.status === 'running' ? progress : run.progress;
  const notes = [
    reused > 0 && `${whole(reused)} reused`,
    costUsd !== undefined && `${dollars(costUsd)} spent`,
    run.maxCostUsd !== undefined && `cap ${dollars(run.maxCostUsd)}`,
    run.endedAt && duration(Date.parse(run.endedAt) - Date.parse(run.createdAt)),
  ];
  return (
    <section aria-label="Progress" className="stack strip small eval-progress">
      <p>
        <strong>{`${whole(finished)} of ${plural(total, 'sample')}`}</strong>
        {outcomeNames.map(
          (name) =>
            counts[name] > 0 && (
              <State key={name} tone={sampleStatuses[name].tone}>{`${whole(counts[name])} ${name}`}</State>
            ),
        )}
        <span className="push muted">{notes.filter(Boolean).join(' · ')}</span>
      </p>
      <div role="progressbar" aria-label="Finished samples" aria-valuenow={finished} aria-valuemax={total}>
        <OutcomeBar counts={counts} total={total} />
      </div>
      {unpriced && <Notice tone="warning">{unpricedNote(unpriced)}</Notice>}
      {run.status === 'running' && (
        <div className="muted truncate">Under way: {live?.underWay.map(slotName).join(', ') || '…'}</div>
      )}
    </section>
  );
}
