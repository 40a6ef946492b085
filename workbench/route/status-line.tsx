import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invocation, Outcome } from '../../client/browser.ts';
import { useStatus } from '../connection/project.ts';
import { Badge, State, type Tone } from '../ui/badge.tsx';
import { LinkButton } from '../ui/button.tsx';
import { formatDuration } from '../ui/format.ts';
import type { LiveRun } from './live-run.ts';
import './status-line.css';

const statuses: Record<Invocation['status'] | 'running', { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  succeeded: { label: 'Completed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

function OutcomeBadge({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind === 'success') return <Badge tone="success">Success</Badge>;
  if (outcome.kind === 'represented-error') return <Badge tone="danger">Represented error</Badge>;
  return <Badge tone={outcome.exitCode === 0 ? 'success' : 'danger'}>Exit code {outcome.exitCode}</Badge>;
}

function Ending({
  invocation: { outcome, startedAt, completedAt, epochId },
}: {
  invocation: Invocation;
}): ReactNode {
  const activeEpochId = useStatus()?.artifact.activeEpoch?.id;
  return (
    <>
      {outcome && <OutcomeBadge outcome={outcome} />}
      <span className="muted">{formatDuration(Date.parse(completedAt) - Date.parse(startedAt))}</span>
      {epochId !== activeEpochId && (
        <span title={`It ran on ${epochId}.`}>
          <Badge tone="warning">Earlier build</Badge>
        </span>
      )}
    </>
  );
}

/** Whether the run completed, beside what it meant: the two are never folded into one. */
export function StatusLine({ run, children }: { run: LiveRun; children: ReactNode }): ReactNode {
  const { label, tone } = statuses[run.invocation?.status ?? 'running'];
  return (
    <div className="bar status-line">
      <output aria-label="Run status">
        {run.phase !== 'loading' && <State tone={tone}>{label}</State>}
        {run.invocation && <Ending invocation={run.invocation} />}
      </output>
      {children}
      <LinkButton icon={Activity} href={`/trace?correlation=${encodeURIComponent(run.id)}`}>
        Open in Trace
      </LinkButton>
    </div>
  );
}
