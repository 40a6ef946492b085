import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { deferred } from '../../base/async.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

export const runningLimit: number = Math.max(2, availableParallelism());
export const waitingLimit = 64;

export class Slots {
  readonly #queue = new PQueue({ concurrency: runningLimit });
  /** The runs that gave their slot up. */
  #aside = 0;

  /** Throws when no more may wait. */
  assertRoom(): void {
    if (this.#queue.size + this.#aside < waitingLimit) return;
    throw new DiagnosticError(
      'AB8234',
      `${waitingLimit} invocations are already waiting for their turn, or for an answer.`,
    );
  }

  /**
   * Runs `work` when a slot is free. Rejects if `signal` aborts before that. Work that waits for a person calls
   * `stepAside`, which gives the slot to the next, and counts as waiting from then on.
   */
  run<Result>(work: (stepAside: () => void) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    // Given `signal` itself, the queue would free a slot whose process is still ending.
    const waiting = new AbortController();
    const leave = (): void => waiting.abort();
    signal.addEventListener('abort', leave);
    const begin = async (): Promise<{ result: Promise<Result> }> => {
      signal.removeEventListener('abort', leave);
      const aside = deferred<true>();
      const result = work(() => aside.resolve(true));
      if (!(await Promise.race([aside.promise, result.then(() => false)]))) return { result };
      this.#aside += 1;
      return { result: result.finally(() => this.#aside--) };
    };
    return this.#queue.add(begin, { signal: waiting.signal }).then(({ result }) => result);
  }
}
