import type { Correlation, HookReceipt, Verdict } from '../../../generated/types.ts';
import { hookWords, type TraceDraft } from '../../base/trace/types.ts';
import { judgeHook } from '../../hosts/hooks.ts';
import { encodeAnswer } from '../../hosts/wire/answer.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { routeHref } from '../../plugin/artifact/href.ts';

/** How a hook's run ended. It can fail and block at once, as a guard that throws does. */
interface Ending {
  readonly hasFailed: boolean;
  /** What the host did. Unknown for a hook that gave no answer. */
  readonly effect?: Verdict['effect'];
}

/** A compiled hook tells its decision alone, so that it need not load the hosts' verdicts. */
function effectOf({ execution, events, ...told }: HookReceipt): Ending['effect'] {
  const { host, event, nativeEvent } = execution;
  if (told.effect) return told.effect;
  const stepped = events.findLast(({ outcome }) => outcome)?.outcome;
  const outcome = told.outcome ?? (stepped === 'deny' ? stepped : undefined);
  if (!outcome) return undefined;
  if (!event) return outcome === 'deny' ? 'block' : outcome;
  return judgeHook(host, { ...encodeAnswer(host, event, { outcome }), nativeEvent }).effect;
}

function endingOf(receipt: HookReceipt): Ending {
  const effect = effectOf(receipt);
  const hasFailed = effect === 'ignored-error' || receipt.events.some(({ kind }) => kind === 'failure');
  return { hasFailed, effect };
}

/** The ending in one word, as Replay lists it. */
export function outcomeOf(receipt: HookReceipt): string {
  const { hasFailed, effect = 'continue' } = endingOf(receipt);
  if (hasFailed) return 'failed';
  return effect === 'block' || effect === 'end-turn' ? 'deny' : effect;
}

/** RFC 3339 allows a leap second, which a page could not draw. */
function instant(text: string | undefined): string | undefined {
  return text && !Number.isNaN(Date.parse(text)) ? text : undefined;
}

const faults = new Map([
  ['timeout', 'timed out'],
  ['invalid-result', 'gave an answer that is not valid'],
  ['no-answer', 'ended without an answer, as it does when the host stops it at its timeout'],
]);

function failureWords({ events }: HookReceipt, { effect }: Ending): string {
  const failure = events.findLast(({ kind }) => kind === 'failure');
  if (!failure) return hookWords['ignored-error'].words;
  const { name, code = '' } = failure.error ?? {};
  const cause = name === 'HookError' ? code : name;
  const fault = faults.get(code) ?? (cause ? `failed (${cause})` : 'failed');
  return effect === 'block' ? `${fault}, and so denied` : fault;
}

function describe(receipt: HookReceipt, ending: Ending): { words: string; status: TraceDraft['status'] } {
  if (ending.hasFailed) return { words: failureWords(receipt, ending), status: 'error' };
  const { words, status } = hookWords[ending.effect ?? 'continue'];
  if (!receipt.ignoredFields) return { words, status };
  const host = labelOf(receipt.execution.host);
  return { words: `${words}, but ${host} ignores part of its answer`, status: 'warning' };
}

/** The trace entries of one receipt. `sessionId` is the session that they are grouped under. */
export function traceEntriesOf(receipt: HookReceipt, sessionId: string | undefined): TraceDraft[] {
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
  const ending = endingOf(receipt);
  const { words, status } = describe(receipt, ending);
  const outcome = receipt.outcome ?? events.findLast((step) => step.outcome)?.outcome;
  const steps = events.map(({ at: _at, sequence: _sequence, ...step }) => step);
  return [
    ...(event === 'session/start' ? [entry('session.started', `A ${host} session started`, startedAt)] : []),
    {
      ...entry('hook.received', `${routeId} received ${nativeEvent}`, startedAt),
      status: 'running',
      details: { event, nativeEvent, ...lineage },
    },
    {
      ...entry(ending.hasFailed ? 'hook.failed' : 'hook.completed', `${routeId} ${words}`, endedAt),
      status,
      durationMs,
      details: { effect: ending.effect, outcome, ignoredFields: receipt.ignoredFields, steps },
    },
    ...(event === 'session/end' ? [entry('session.ended', `A ${host} session ended`, endedAt)] : []),
  ];
}
