import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Invocation, Verdict } from '../../../client/browser.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import type { LiveRun } from '../../shared/runs/live-run.ts';
import { EarlierBuild, RunState, StatusLine } from '../../shared/runs/status-line.tsx';
import { State } from '../../ui/blocks.tsx';
import { NativeOutputs, VerdictCard } from './verdict-card.tsx';

function HostColumn({ run }: { run: LiveRun }): ReactNode {
  const { event, projection, surface, diagnostics = [] } = run.invocation ?? {};
  const host = surface?.kind === 'event' ? surface.host : undefined;
  const answer = projection?.hosts?.find((each) => each.host === host);
  const link = <Link href={`?invocation=${run.id}`}>Open this run</Link>;
  if (answer && event) {
    return (
      <VerdictCard
        family={event.event}
        answer={{ ...answer, diagnostics: [...diagnostics, ...answer.diagnostics] }}
      >
        {link}
      </VerdictCard>
    );
  }
  return (
    <article aria-label={host && hostLabel(host)} className="stack card verdict-card">
      <header className="row wrap">
        {host && <h3>{hostLabel(host)}</h3>}
        <RunState run={run} />
      </header>
      {run.invocation?.status === 'cancelled' && (
        <p className="muted">The hook was stopped before it answered.</p>
      )}
      <DiagnosticList diagnostics={run.refusal ? [run.refusal] : diagnostics} />
      <footer className="muted small">{run.invocation && link}</footer>
    </article>
  );
}

/** Each host has its own envelope, so the values may differ between hosts that do the same thing. */
const gistOf = ({ effect, context, updatedInput, replacedResult }: Verdict): string =>
  [effect, ...[context, updatedInput, replacedResult].map((part) => part !== undefined)].join();

function Agreement({ invocations }: { invocations: Invocation[] }): ReactNode {
  if (invocations.some(({ status }) => status === 'cancelled'))
    return <State tone="neutral">Cancelled</State>;
  const verdicts = invocations.map(
    ({ projection, event }) => projection.hosts?.find(({ host }) => host === event?.host)?.verdict,
  );
  const effects = verdicts.map((verdict) => verdict?.effect);
  if (effects.includes(undefined)) return <State tone="danger">Not every host has a verdict</State>;
  // A guard that fails denies, and the hosts agree on that.
  if (effects.includes('ignored-error') || invocations.some(({ status }) => status === 'failed'))
    return <State tone="danger">The hook failed</State>;
  if (effects.length === 1) return <State tone="neutral">One host ran</State>;
  const firings = new Set(invocations.map(({ projection }) => projection.hosts?.[0]?.handler?.fires));
  if (firings.size === 1 && firings.has(false)) return <State tone="neutral">No host fires it</State>;
  return firings.size === 1 && new Set(verdicts.map((verdict) => verdict && gistOf(verdict))).size === 1 ? (
    <State tone="success">The hosts agree</State>
  ) : (
    <State tone="warning">The hosts differ</State>
  );
}

interface ComparisonProps {
  runs: LiveRun[];
  actions: ReactNode;
  /** Shown under the status line. */
  notes: ReactNode;
}

/** One run for each host, with the verdicts side by side. */
export function Comparison({ runs, actions, notes }: ComparisonProps): ReactNode {
  const invocations = runs.flatMap(({ invocation }) => invocation ?? []);
  const isRunning = runs.some(({ phase }) => phase === 'running');
  const [first] = invocations;
  return (
    <>
      <StatusLine correlation={first?.correlationId ?? first?.id} actions={actions}>
        {isRunning && <State tone="accent">Running</State>}
        {invocations.length === runs.length && <Agreement invocations={invocations} />}
        {first && <EarlierBuild epochId={first.epochId} />}
      </StatusLine>
      {notes}
      <div className="scroll">
        <div className="padded stack">
          <div className="verdict-cards">
            {runs.map((run) => (
              <HostColumn key={run.id} run={run} />
            ))}
          </div>
          <NativeOutputs answers={invocations.flatMap(({ projection }) => projection.hosts ?? [])} />
        </div>
      </div>
    </>
  );
}
