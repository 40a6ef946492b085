import { appendFileSync } from 'node:fs';
import type { EventFamily, HookReceipt, Host, KernelEvent, RunningHook } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { decodeEnvelope, nativeEventOf } from '../../hosts/wire/index.ts';
import type { EventOptions, EventResult } from './contract.ts';
import type { Endpoint, ReceiptLog } from './endpoint.ts';
import { postReceipt } from './post-receipt.ts';
import { epochIdOf, spoolEvent } from './spool.ts';

const maxEvents = 32;

/** One run of a hook under a host. */
interface StartedHook {
  readonly routeId: string;
  readonly event?: EventFamily;
  readonly host: Host;
  readonly nativeEvent: string;
  /** The plugin's folder. */
  readonly root: string;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly envelope: unknown;
}

export type HookEnding = Pick<HookReceipt, 'outcome' | 'effect' | 'ignoredFields' | 'events'>;

/** Call it once the host has its answer. It never rejects. */
type FinishReport = (ending: HookEnding) => Promise<void>;

function matching(pattern: RegExp, text: string | undefined): string | undefined {
  return text !== undefined && pattern.test(text) ? text : undefined;
}

const opaqueId = (field?: { value: string }): string | undefined =>
  matching(/^[\w.:-]{1,128}$/, field?.value);

/** Plugin code may put anything in an error's name, so only the usual name of a class goes out. */
function withPlainError({ error, ...event }: KernelEvent): KernelEvent {
  if (!error) return event;
  return {
    ...event,
    error: { ...error, name: matching(/^[A-Z][A-Za-z]{0,39}Error$/, error.name) ?? 'Error' },
  };
}

function receiptOf(hook: StartedHook, devSession?: string): HookReceipt {
  const { routeId, event, host, nativeEvent, startedAt, envelope } = hook;
  const payload = isObject(envelope) ? decodeEnvelope(host, envelope) : {};
  return {
    version: 1,
    startedAt: new Date(startedAt).toISOString(),
    execution: {
      executionId: newExecutionId(),
      routeId,
      event,
      host,
      nativeEvent,
      epochId: epochIdOf(hook.root),
    },
    identity: { sessionId: opaqueId(payload.sessionId), requestId: opaqueId(payload.toolUseId) },
    lineage: {
      agentId: opaqueId(payload.agentId),
      agentType: payload.agentId && opaqueId(payload.agentType),
    },
    devSession: matching(/^hs_[0-9a-z]{16}$/, devSession),
    events: [],
  };
}

/** Not from `crypto`, which takes longer to load than a hook takes to run. */
function newExecutionId(): string {
  const half = (): string =>
    Math.floor(Math.random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return `exe_${half()}${half()}`;
}

/** Being watched must not change what a hook does, so a failure to write is passed over. */
function tryAppend(path: string, record: object): void {
  try {
    appendFileSync(path, `${JSON.stringify(record)}\n`);
  } catch {
    // The watcher has gone, or its disk is full.
  }
}

function noteStart({ spool, running }: Endpoint, hook: StartedHook, receipt: HookReceipt): void {
  const { executionId } = receipt.execution;
  const { routeId, host, root, envelope } = hook;
  if (spool) spoolEvent(spool, { executionId, routeId, host, root, envelope });
  const note: RunningHook = { pid: process.pid, receipt };
  if (running) tryAppend(`${running}/${executionId}.json`, note);
}

/**
 * Tells the dev server, or an eval, of a run. Call it before the handler, which may change the envelope, and
 * may be killed before it ends.
 */
export function beginReport(endpoint: Endpoint | ReceiptLog, hook: StartedHook): FinishReport {
  const started = receiptOf(hook, 'log' in endpoint ? undefined : endpoint.devSession);
  // An eval must not take a hook that the host killed for one that never ran.
  if ('log' in endpoint) tryAppend(`${endpoint.log}.started`, { receipt: started });
  else noteStart(endpoint, hook, started);
  return async ({ events, ...ending }) => {
    try {
      const receipt: HookReceipt = {
        ...started,
        ...ending,
        durationMs: Math.max(0, Date.now() - hook.startedAt),
        // The last steps say how it ended.
        events: events.slice(-maxEvents).map(withPlainError),
      };
      if ('log' in endpoint) tryAppend(endpoint.log, { receipt, outcome: ending.outcome });
      else await postReceipt(endpoint.url, endpoint.token, JSON.stringify(receipt));
    } catch {
      // Being watched must not change what a hook does.
    }
  };
}

export interface HookWatch {
  received(envelope: unknown): void;
  step(event: KernelEvent): void;
  report(result: EventResult): Promise<void>;
}

/** Gathers a compiled hook's run for its receipt. Undefined when no dev server is watching. */
export function watchHook(
  { routeId, event, host, root }: EventOptions,
  endpoint?: Endpoint | ReceiptLog,
): HookWatch | undefined {
  if (!endpoint || !host) return undefined;
  const startedAt = Date.now();
  const events: KernelEvent[] = [];
  const nativeEvent = nativeEventOf(host, event) ?? event;
  const begin = (envelope?: unknown): FinishReport =>
    beginReport(endpoint, { routeId, event, host, nativeEvent, root, startedAt, envelope });
  let finish: FinishReport | undefined;
  return {
    received(envelope) {
      finish = begin(envelope);
    },
    step: (step) => void events.push(step),
    report({ failure, refusal, decision = refusal }) {
      if (failure) {
        // An envelope that is refused takes no step of its own.
        const at = new Date().toISOString();
        const last = events.findLast(({ kind }) => kind === 'failure');
        const error = { name: last?.error?.name ?? 'Error', code: failure.kind };
        if (last) last.error = error;
        else events.push({ kind: 'failure', phase: 'execute', at, sequence: events.length + 1, error });
      }
      return (finish ?? begin())({ outcome: decision?.outcome, events });
    },
  };
}
