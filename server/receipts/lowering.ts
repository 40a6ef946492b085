import type { Correlation, HookReceipt } from '../../generated/types.ts';
import { routeHref } from '../epochs/href.ts';
import type { TraceDraft } from '../trace/types.ts';

/** RFC 3339 allows a leap second, which a page could not draw. */
function instant(text: string | undefined): string | undefined {
  return text && !Number.isNaN(Date.parse(text)) ? text : undefined;
}

/** The trace entries of one receipt. `sessionId` is the session that they are grouped under. */
export function lowerReceipt(receipt: HookReceipt, sessionId: string | undefined): TraceDraft[] {
  const { execution, identity, lineage, events, durationMs } = receipt;
  const { executionId, event, host, nativeEvent, epochId } = execution;
  // Half a surrogate pair cannot stand in a URL.
  const routeId = (execution.routeId ?? `event:${event ?? nativeEvent}`).replace(/\p{Surrogate}/gu, '\uFFFD');
  const correlation: Correlation = { ...identity, sessionId, executionId, routeId, host, epochId };
  const startedAt = instant(receipt.startedAt);
  const endedAt = instant(events.at(-1)?.at) ?? startedAt;
  const entry = (kind: string, summary: string, occurredAt: string | undefined): TraceDraft => ({
    source: 'hook',
    kind,
    summary,
    occurredAt,
    correlation,
    href: `${routeHref(routeId)}?capture=${encodeURIComponent(executionId)}`,
  });
  const failure = events.find(({ kind }) => kind === 'failure');
  const outcome = events.findLast((step) => step.outcome)?.outcome;
  const steps = events.map(({ at: _at, sequence: _sequence, ...step }) => step);
  const ending = failure
    ? entry('hook.failed', `${routeId} failed${failure.error ? ` (${failure.error.name})` : ''}`, endedAt)
    : entry('hook.completed', `${routeId} completed${outcome ? ` (${outcome})` : ''}`, endedAt);
  return [
    ...(event === 'session/start' ? [entry('session.started', `A ${host} session started`, startedAt)] : []),
    {
      ...entry('hook.received', `${routeId} received ${nativeEvent}`, startedAt),
      status: 'running',
      details: { event, nativeEvent, ...lineage },
    },
    { ...ending, status: failure ? 'error' : 'ok', durationMs, details: { outcome, steps } },
    ...(event === 'session/end' ? [entry('session.ended', `A ${host} session ended`, endedAt)] : []),
  ];
}
