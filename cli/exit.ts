import type { Diagnostic, Refusal } from '../client/index.ts';
import { diagnostic } from '../server/diagnostics/diagnostic.ts';

export const exitCodes = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Ends a command with what the server said. */
export class Refused extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/** The data of an answer or a stream's item. */
export function accepted<Data>({ data, error }: { data?: Data; error?: Refusal }): Data {
  if (data !== undefined) return data;
  throw new Refused(error?.diagnostic ?? diagnostic('AB8007', 'The server sent an empty answer.'));
}

export function failIf(failed: boolean): void {
  if (failed) process.exitCode = exitCodes.failure;
}

/** Aborts at the first request to stop. A second one ends the process in the usual way. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const names = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const stop = (): void => {
    for (const name of names) process.off(name, stop);
    controller.abort();
  };
  for (const name of names) process.on(name, stop);
  return controller.signal;
}
