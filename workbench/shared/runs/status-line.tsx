import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invocation, InvocationListing } from '../../../client/browser.ts';
import { duration, exitWord, outcomeWord, statuses, type Word } from '../../../client/words.ts';
import { Badge, State } from '../../ui/blocks.tsx';
import { LinkButton } from '../../ui/button.tsx';
import { useStatus } from '../connection/project.ts';
import { traceHref } from '../feed/correlation.ts';
import type { InvocationProps, LiveRun } from './live-run.ts';
import './status-line.css';

/** A run that fails its fixture is not green, whatever its outcome. */
function FixtureBadge({ status }: { status: Invocation['fixtureStatus'] }): ReactNode {
  if (!status) return null;
  return status === 'passed' ? (
    <Badge tone="success">Passes its fixture</Badge>
  ) : (
    <Badge tone="danger">Fails its fixture</Badge>
  );
}

function WordBadge({ word: { label, tone } }: { word: Word }): ReactNode {
  return <Badge tone={tone}>{label}</Badge>;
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

/** What a run meant. It is shown beside `RunState`, and the two are never folded into one word. */
export function RunOutcome({ invocation }: InvocationProps): ReactNode {
  const { outcome, projection, startedAt, completedAt, epochId, fixtureStatus } = invocation;
  const isHidden = fixtureStatus === 'failed' && outcome?.kind === 'success';

  return (
    <>
      {outcome && !isHidden && <WordBadge word={outcomeWord(outcome, invocation.kind)} />}
      <FixtureBadge status={fixtureStatus} />
      {projection.cli && outcome?.kind !== 'process-exit' && (
        <Badge>{exitWord(projection.cli.exitCode).label}</Badge>
      )}
      <span className="muted">{duration(Date.parse(completedAt) - Date.parse(startedAt))}</span>
      <EarlierBuild epochId={epochId} />
    </>
  );
}

/** A run in a list: its outcome or, where it has none, its status. */
export function RunBadge({ listing }: { listing: InvocationListing }): ReactNode {
  if (listing.status === 'succeeded' && listing.fixtureStatus === 'failed')
    return <FixtureBadge status="failed" />;
  const outcome = listing.status !== 'running' && listing.outcome;
  return <WordBadge word={outcome ? outcomeWord(outcome, listing.kind) : statuses[listing.status]} />;
}

export function RunState({ run }: { run: LiveRun }): ReactNode {
  if (run.phase === 'loading' || run.phase === 'refused') return null;
  if (run.open) return <State tone="warning">Needs an answer</State>;
  const { label, tone } = statuses[run.invocation?.status ?? 'running'];
  return <State tone={tone}>{label}</State>;
}

interface StatusLineProps {
  /** What finds the run in Trace. */
  correlation: string | undefined;
  actions: ReactNode;
  children: ReactNode;
}

export function StatusLine({ correlation, actions, children }: StatusLineProps): ReactNode {
  return (
    <div className="bar status-line">
      <output aria-label="Run status" className="row small">
        {children}
      </output>
      {actions}
      {correlation && (
        <LinkButton icon={Activity} href={traceHref(correlation)} title="Open in Trace">
          <span className="status-label">Open in Trace</span>
        </LinkButton>
      )}
    </div>
  );
}
