import type { ReactNode } from 'react';
import type { EvalRunDetail } from '../../client/browser.ts';
import { dollars } from '../../client/scores.ts';
import { State } from '../ui/badge.tsx';
import { formatDuration, plural } from '../ui/format.ts';
import type { Live } from './use-runs.ts';
import { type Counts, outcomeNames, outcomes, slotName, whole } from './words.ts';

export function OutcomeBar({ counts, total }: { counts: Counts; total: number }): ReactNode {
  return (
    <span className="eval-outcomes" aria-hidden>
      {outcomeNames.map(
        (name) =>
          counts[name] > 0 && (
            <span
              key={name}
              data-tone={outcomes[name].tone}
              style={{ width: `${(counts[name] / total) * 100}%` }}
            />
          ),
      )}
    </span>
  );
}

/** An ended run's samples carry grades that were made later, and its own counts do not. */
function countsOf({ samples }: EvalRunDetail): Counts {
  const counts = { passed: 0, failed: 0, inconclusive: 0, ungraded: 0 };
  for (const { status } of samples) counts[status] += 1;
  return counts;
}

export function Progress({ detail, live }: { detail: EvalRunDetail; live: Live | undefined }): ReactNode {
  const { run } = detail;
  const progress = live?.progress ?? run.progress;
  const { finished, total, reused, costUsd } = progress;
  const counts = run.status === 'running' ? progress : countsOf(detail);
  const notes = [
    reused > 0 && `${whole(reused)} reused`,
    costUsd !== undefined && `${dollars(costUsd)} spent`,
    run.maxCostUsd !== undefined && `cap ${dollars(run.maxCostUsd)}`,
    run.endedAt && formatDuration(Date.parse(run.endedAt) - Date.parse(run.createdAt)),
  ];
  return (
    <section aria-label="Progress" className="eval-progress">
      <p>
        <strong>{`${whole(finished)} of ${plural(total, 'sample')}`}</strong>
        {outcomeNames.map(
          (name) =>
            counts[name] > 0 && (
              <State key={name} tone={outcomes[name].tone}>{`${whole(counts[name])} ${name}`}</State>
            ),
        )}
        <span className="push muted">{notes.filter(Boolean).join(' · ')}</span>
      </p>
      <div role="progressbar" aria-label="Finished samples" aria-valuenow={finished} aria-valuemax={total}>
        <OutcomeBar counts={counts} total={total} />
      </div>
      {run.status === 'running' && (
        <div className="muted truncate">Under way: {live?.underWay.map(slotName).join(', ') || '…'}</div>
      )}
    </section>
  );
}
