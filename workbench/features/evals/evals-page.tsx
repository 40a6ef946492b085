import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Split } from '../../ui/split.tsx';
import { compareHref, evalsPath, newRunPath } from './address.ts';
import { CompareView } from './compare-view.tsx';
import { NewRun } from './new-run.tsx';
import { Overview } from './overview.tsx';
import { RunList } from './run-list.tsx';
import { RunPane } from './run-pane.tsx';
import './evals-page.css';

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
