import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invocation, InvocationListing, Outcome } from '../../../client/browser.ts';
import { Badge, State, type Tone } from '../../ui/badge.tsx';
import { LinkButton } from '../../ui/button.tsx';
import { formatDuration } from '../../ui/format.ts';
import { useStatus } from '../connection/project.ts';
import type { LiveRun } from './live-run.ts';
import './status-line.css';

const statuses: Record<Invocation['status'] | 'running', { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  succeeded: { label: 'Completed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

/** A run that fails its fixture is not green, whatever its outcome. */
function FixtureBadge({ status }: { status: Invocation['fixtureStatus'] }): ReactNode {
  if (!status) return null;
  return status === 'passed' ? (
    <Badge tone="success">Passes its fixture</Badge>
  ) : (
    <Badge tone="danger">Fails its fixture</Badge>
  );
}

function OutcomeBadge({ outcome, isDenied }: { outcome: Outcome; isDenied: boolean }): ReactNode {
  if (outcome.kind === 'success') return <Badge tone="success">Success</Badge>;
  if (outcome.kind === 'represented-error')
    return <Badge tone="danger">{isDenied ? 'Denied' : 'Represented error'}</Badge>;
  return <Badge tone={outcome.exitCode === 0 ? 'success' : 'danger'}>Exit code {outcome.exitCode}</Badge>;
}

export function EarlierBuild({ epochId }: { epochId: string }): ReactNode {
  const { state, activeEpoch } = useStatus()?.artifact ?? {};
  const isActive = epochId === activeEpoch?.id;
  if (isActive && state !== 'stale') return null;
  return (
    <span title={`It ran on ${epochId}.`}>
      <Badge tone="warning">{isActive ? 'Last good build' : 'Earlier build'}</Badge>
    </span>
  );
}

function Ending({ invocation }: { invocation: Invocation }): ReactNode {
  const { outcome, projection, startedAt, completedAt, epochId, fixtureStatus } = invocation;
  const isHidden = fixtureStatus === 'failed' && outcome?.kind === 'success';
  const isDenied = invocation.kind === 'event-route';
  return (
    <>
      {outcome && !isHidden && <OutcomeBadge outcome={outcome} isDenied={isDenied} />}
      <FixtureBadge status={fixtureStatus} />
      {projection.cli && outcome?.kind !== 'process-exit' && (
        <Badge>Exit code {projection.cli.exitCode}</Badge>
      )}
      <span className="muted">{formatDuration(Date.parse(completedAt) - Date.parse(startedAt))}</span>
      <EarlierBuild epochId={epochId} />
    </>
  );
}

/** A run in a list: its outcome or, where it has none, its status. */
export function Standing({ listing }: { listing: InvocationListing }): ReactNode {
  if (listing.status === 'succeeded' && listing.fixtureStatus === 'failed')
    return <FixtureBadge status="failed" />;
  if (listing.status !== 'running' && listing.outcome)
    return <OutcomeBadge outcome={listing.outcome} isDenied={listing.kind === 'event-route'} />;
  const { label, tone } = statuses[listing.status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function RunState({ run }: { run: LiveRun }): ReactNode {
  if (run.phase === 'loading' || run.phase === 'refused') return null;
  const { label, tone } = statuses[run.invocation?.status ?? 'running'];
  return <State tone={tone}>{label}</State>;
}

export function TraceLink({ correlation }: { correlation: string }): ReactNode {
  return (
    <LinkButton
      icon={Activity}
      href={`/trace?correlation=${encodeURIComponent(correlation)}`}
      title="Open in Trace"
    >
      <span className="status-label">Open in Trace</span>
    </LinkButton>
  );
}

/** Whether the run completed, beside what it meant: the two are never folded into one. */
export function StatusLine({ run, children }: { run: LiveRun; children: ReactNode }): ReactNode {
  return (
    <div className="bar status-line">
      <output aria-label="Run status">
        <RunState run={run} />
        {run.invocation && <Ending invocation={run.invocation} />}
      </output>
      {children}
      <TraceLink correlation={run.id} />
    </div>
  );
}
