import { randomUUID } from 'node:crypto';
import type { McpRunningOperation, McpSessionEvent } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';

export interface SessionRequestOptions {
  /** Tells the server that the request is cancelled, and rejects. */
  readonly signal?: AbortSignal;
  /** The name by which `cancel` finds it. The default is a new one. */
  readonly requestId?: string;
  readonly correlationId?: string;
  onProgress?(params: Fields): void;
}

/** What one operation's requests share. */
export interface Call {
  readonly shown: McpRunningOperation;
  readonly signal: AbortSignal;
  readonly timeoutMs: number;
  onProgress(params: Fields): void;
  /** Starts the timeout again. */
  heard(): void;
  cancel(): void;
}

/** Names, times and cancels the operations that a session is running. */
export interface Calls {
  running(): McpRunningOperation[];
  /** The only running operation. No transport says which of several a question belongs to. */
  sole(): Call | undefined;
  run(
    what: Pick<McpRunningOperation, 'operation' | 'subject'>,
    options: SessionRequestOptions,
    work: (call: Call) => Promise<Frame>,
  ): Promise<Frame>;
  cancel(requestId: string): boolean;
  /** Starts every timeout again. */
  heard(): void;
}

interface CallsOptions {
  readonly timeoutMs: number;
  /** Whether the server is waiting for the user's answer. The timeout does not count then. */
  isAsking(): boolean;
  record(event: McpSessionEvent): void;
}

export class Cancelled extends Unanswered {}

const maxRunning = 64;

export function createCalls({ timeoutMs, isAsking, record }: CallsOptions): Calls {
  const running = new Map<string, Call>();
  return {
    running: () => [...running.values()].map(({ shown }) => shown),
    sole: () => (running.size === 1 ? [...running.values()][0] : undefined),
    heard() {
      for (const call of running.values()) call.heard();
    },
    cancel(requestId) {
      const found = running.get(requestId);
      found?.cancel();
      return found !== undefined;
    },
    async run(what, { requestId = randomUUID(), signal, onProgress }, work) {
      if (running.has(requestId))
        throw new DiagnosticError('AB8016', `The requestId "${requestId}" is in use.`, { status: 409 });
      if (running.size >= maxRunning)
        throw new DiagnosticError('AB8014', `The session is running ${maxRunning} operations.`);
      const stop = new AbortController();
      let fault: Unanswered | undefined;
      function end(found: Unanswered, toldToServer: string): void {
        fault ??= found;
        stop.abort(toldToServer);
      }
      const cancel = (): void => end(new Cancelled(`was told to cancel ${what.operation}`), 'Cancelled');
      const clock = setTimeout(() => {
        if (!isAsking()) end(new Unanswered(`gave no answer in ${timeoutMs / 1000} s`), 'Timed out');
      }, timeoutMs);
      const call: Call = {
        shown: { requestId, ...what, startedAt: new Date().toISOString() },
        signal: stop.signal,
        timeoutMs,
        cancel,
        heard: () => void clock.refresh(),
        onProgress(params) {
          const { progress, total, message } = params;
          call.heard();
          record({
            kind: 'progress',
            requestId,
            progress: Number(progress),
            ...(typeof total === 'number' && { total }),
            ...(typeof message === 'string' && { message }),
          });
          onProgress?.(params);
        },
      };
      const began = performance.now();
      const event = { kind: 'operation', requestId, ...what } as const;
      let status: 'succeeded' | 'failed' | 'cancelled' = 'failed';
      running.set(requestId, call);
      record({ ...event, status: 'running' });
      // Only while it runs: a subscription outlives the request that asked for it.
      signal?.addEventListener('abort', cancel);
      if (signal?.aborted) cancel();
      try {
        const answer = await work(call);
        if (answer.error === undefined && fields(answer.result).isError !== true) status = 'succeeded';
        return answer;
      } catch (error) {
        if (fault instanceof Cancelled) status = 'cancelled';
        throw fault ?? error;
      } finally {
        clearTimeout(clock);
        signal?.removeEventListener('abort', cancel);
        running.delete(requestId);
        record({ ...event, status, durationMs: performance.now() - began });
      }
    },
  };
}
