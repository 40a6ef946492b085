import { ChartNoAxesGantt } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { EvalRun } from '../../../client/browser.ts';
import { State } from '../../ui/badge.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { evalsPath, runHref } from './address.ts';
import { OutcomeBar } from './progress.tsx';
import { formatDay, runName, runStates } from './words.ts';

function RunRow({ run }: { run: EvalRun }): ReactNode {
  const { label, tone } = runStates[run.status];
  const { passed, total } = run.progress;
  const isCompleted = run.status === 'completed';
  return (
    <>
      <State tone={tone} />
      <span className="truncate" title={`${run.id}: ${runName(run)}`}>
        {runName(run)}
      </span>
      <span className="push eval-note" data-tone={tone}>
        {isCompleted ? formatDay(run.createdAt) : label}
      </span>
      <OutcomeBar counts={run.progress} total={total} />
      <span className="visually-hidden">{`${passed} of ${total} passed`}</span>
    </>
  );
}

/** The scorecard of all runs comes first, under the empty key. */
export function RunList({ runs, selected }: { runs: EvalRun[]; selected: string | undefined }): ReactNode {
  const rows = [{ key: '', run: undefined }, ...runs.map((run) => ({ key: run.id, run }))];
  return (
    <div className="pane chrome small eval-runs">
      <VirtualList
        label="Runs"
        rows={rows}
        activeKey={selected}
        onMove={({ key }) => navigate(key ? runHref(key) : evalsPath)}
      >
        {({ run }) =>
          run ? (
            <RunRow run={run} />
          ) : (
            <>
              <ChartNoAxesGantt />
              Scorecard of all runs
            </>
          )
        }
      </VirtualList>
    </div>
  );
}
