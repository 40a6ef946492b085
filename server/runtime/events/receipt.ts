import type { EventFamily, HookReceipt, Host, KernelEvent } from '../../../generated/types.ts';
import { decodeEnvelope } from '../../hosts/events.ts';
import { isObject } from '../document/json.ts';
import type { Endpoint, ReceiptLog } from './endpoint.ts';
import { postReceipt } from './post-receipt.ts';
import { epochIdOf, spoolEvent } from './spool.ts';

const maxEvents = 32;

/** One run of a hook under a host. */
export interface FinishedHook {
  readonly routeId: string;
  readonly event?: EventFamily;
  readonly host: Host;
  readonly nativeEvent: string;
  /** The plugin's folder. */
  readonly root: string;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly envelope: unknown;
  /** The decision's outcome, for Replay. */
  readonly outcome?: string;
  readonly events: readonly KernelEvent[];
}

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

function receiptOf(hook: FinishedHook, executionId: string, devSession?: string): HookReceipt {
  const { routeId, event, host, nativeEvent, startedAt, envelope, events } = hook;
  const payload = isObject(envelope) ? decodeEnvelope(host, envelope) : {};
  return {
    version: 1,
    startedAt: new Date(startedAt).toISOString(),
    durationMs: Math.max(0, Date.now() - startedAt),
    execution: { executionId, routeId, event, host, nativeEvent, epochId: epochIdOf(hook.root) },
    identity: { sessionId: opaqueId(payload.sessionId), requestId: opaqueId(payload.toolUseId) },
    lineage: {
      agentId: opaqueId(payload.agentId),
      agentType: payload.agentId && opaqueId(payload.agentType),
    },
    devSession: matching(/^hs_[0-9a-z]{16}$/, devSession),
    // The last steps say how it ended.
    events: events.slice(-maxEvents).map(withPlainError),
  };
}

/** Not from `crypto`, which takes longer to load than a plain hook takes to run. */
function newExecutionId(): string {
  const half = (): string =>
    Math.floor(Math.random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return `exe_${half()}${half()}`;
}

/** Tells the dev server, or an eval, of a run. Call it once the host has its answer. It never rejects. */
export async function reportHook(endpoint: Endpoint | ReceiptLog, hook: FinishedHook): Promise<void> {
  try {
    const executionId = newExecutionId();
    const { routeId, host, root, envelope, outcome } = hook;
    if ('log' in endpoint) {
      const line = JSON.stringify({ receipt: receiptOf(hook, executionId), outcome });
      return process.getBuiltinModule('node:fs').appendFileSync(endpoint.log, `${line}\n`);
    }
    const { url, token, spool, devSession } = endpoint;
    if (spool) spoolEvent(spool, { executionId, routeId, host, root, envelope, outcome });
    await postReceipt(url, token, JSON.stringify(receiptOf(hook, executionId, devSession)));
  } catch {
    // Being watched must not change what a hook does.
  }
}
