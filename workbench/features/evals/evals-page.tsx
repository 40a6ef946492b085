import { ChartNoAxesGantt, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/select.tsx';
import { Split } from '../../ui/split.tsx';
import { compareHref, evalsPath, newRunPath, runHref } from './address.ts';
import { CompareView } from './compare-view.tsx';
import { NewRun } from './new-run.tsx';
import { Overview } from './overview.tsx';
import { RunPane } from './run-pane.tsx';
import './evals-page.css';
import { navigate } from 'wouter/use-browser-location';
import type { EvalRun } from '../../../client/browser.ts';
import { State } from '../../ui/blocks.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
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
function RunList({ runs, selected }: { runs: EvalRun[]; selected: string | undefined }): ReactNode {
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

/** The CLI starts runs without the server, so no event tells of them. */
const polling = { staleTime: 0, refetchInterval: 2000 };
const views = [{ label: 'Runs' }, { label: 'Compare' }];

export default function EvalsPage(): ReactNode {
  const [path, navigate] = useLocation();
  const [, view, id] = path.slice(evalsPath.length).split('/');
  const runId = view === 'runs' ? id : undefined;
  const { data: list, error } = useConnection().api.useQuery('get', '/api/evals/runs', undefined, polling);

  function content(): ReactNode {
    if (!list) return <Failure of={error} />;
    if (view === 'compare') return <CompareView runs={list.runs} />;
    let pane = <Overview list={list} />;
    if (view === 'new') pane = <NewRun />;
    if (runId) pane = <RunPane key={runId} runId={runId} />;
    const runs = <RunList runs={list.runs} selected={runId ?? (view === 'new' ? undefined : '')} />;
    return <Split name="eval runs" startSize={320} start={runs} end={pane} />;
  }

  return (
    <div className="pane evals">
      <div className="bar">
        <h1>Evals</h1>
        <Segments
          label="View"
          segments={views}
          selected={view === 'compare' ? 'Compare' : 'Runs'}
          onSelect={(label) => navigate(label === 'Runs' ? evalsPath : compareHref({ candidate: runId }))}
        />
        <span className="push" />
        <Button
          icon={Plus}
          shortcut={{ key: 'n' }}
          disabled={view === 'new'}
          onClick={() => navigate(newRunPath)}
        >
          New run
        </Button>
      </div>
      {content()}
    </div>
  );
}
