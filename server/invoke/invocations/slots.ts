import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

export const runningLimit: number = Math.max(2, availableParallelism());
export const waitingLimit = 64;

export class Slots {
  readonly #queue = new PQueue({ concurrency: runningLimit });

  /** Throws when no more may wait. */
  assertRoom(): void {
    if (this.#queue.size < waitingLimit) return;
    throw new DiagnosticError('AB8234', `${waitingLimit} invocations are already waiting for their turn.`);
  }

  /** Runs `work` when a slot is free. Rejects if `signal` aborts before that. */
  run<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    // Given `signal` itself, the queue would free a slot whose process is still ending.
    const waiting = new AbortController();
    const leave = (): void => waiting.abort();
    signal.addEventListener('abort', leave);
    const begin = (): Promise<Result> => {
      signal.removeEventListener('abort', leave);
      return work();
    };
    return this.#queue.add(begin, { signal: waiting.signal });
  }
}
