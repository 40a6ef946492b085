import { CircleCheck, Hammer, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../connection/connection.ts';
import { failureOf } from '../connection/failure.ts';
import { useStatus } from '../connection/project.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { plural } from '../ui/format.ts';
import { DiagnosticList } from './diagnostic-list.tsx';
import { problemsOf } from './problems.ts';

export function ProblemsPage(): ReactNode {
  const status = useStatus();
  const rebuild = useConnection().api.useMutation('post', '/api/project/rebuild');
  const failure = failureOf(rebuild.error);
  const problems = [...(failure ? [failure] : []), ...problemsOf(status)];
  const isBuilding = rebuild.isPending || status?.build.state === 'building';
  return (
    <div className="pane">
      <div className="bar">
        <h1>Problems</h1>
        <span className="muted truncate">
          {problems.length > 0 && plural(problems.length, 'problem')}
          {status?.artifact.state === 'stale' &&
            ' · The last good build keeps running until the source builds again.'}
        </span>
        <span className="push" />
        <Button
          icon={RefreshCw}
          shortcut={{ key: 'b', mod: true }}
          disabled={isBuilding}
          onClick={() => rebuild.mutate({ body: {} })}
        >
          Rebuild
        </Button>
      </div>
      <div className="scroll">
        <DiagnosticList diagnostics={problems} />
        {status &&
          problems.length === 0 &&
          (status.build.lastAttempt ? (
            <EmptyState icon={CircleCheck} title="No problems">
              The last build was clean. Saving a file starts the next one.
            </EmptyState>
          ) : (
            <EmptyState icon={Hammer} title="The first build is running">
              What it finds will be listed here.
            </EmptyState>
          ))}
      </div>
    </div>
  );
}
