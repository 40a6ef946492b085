import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

export const runningLimit: number = Math.max(2, availableParallelism());
export const waitingLimit = 64;

interface Slots {
  /** Throws when no more may wait. */
  assertRoom(): void;
  /** Runs `work` when a slot is free. Rejects if `signal` aborts before that. */
  run<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result>;
}

export function createSlots(): Slots {
  const queue = new PQueue({ concurrency: runningLimit });
  return {
    assertRoom() {
      if (queue.size < waitingLimit) return;
      throw new DiagnosticError('AB8234', `${waitingLimit} invocations are already waiting for their turn.`);
    },
    run(work, signal) {
      // Given `signal` itself, the queue would free a slot whose process is still ending.
      const waiting = new AbortController();
      const leave = (): void => waiting.abort();
      signal.addEventListener('abort', leave);
      return queue.add(
        () => {
          signal.removeEventListener('abort', leave);
          return work();
        },
        { signal: waiting.signal },
      );
    },
  };
}
