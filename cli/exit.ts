import { clientDiagnostic, Refused } from '../client/client-error.ts';
import type { DiagnosticCode } from '../generated/codes.ts';

export const exitCodes = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Without `recovery`, the catalog gives one. */
export function refusal(code: DiagnosticCode, message: string, recovery?: string): Refused {
  return new Refused({ ...clientDiagnostic(code, message), ...(recovery && { recovery }) });
}

/** The command line is wrong, so the exit code is `usage`. */
export function misuse(message: string, recovery?: string): Refused {
  return refusal('AB1000', message, recovery);
}

export function failIf(failed: boolean): void {
  if (failed) process.exitCode = exitCodes.failure;
}

/** One Ctrl-C can arrive twice: from the terminal, and passed on by npm. */
const echoMs = 1000;

let stopping: AbortController | undefined;

/** Aborts at the first request to stop. A later one ends the process in the usual way, unless it is a hang-up. */
export function stopSignal(): AbortSignal {
  if (stopping) return stopping.signal;
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const insistent = ['SIGINT', 'SIGTERM'] as const;
  for (const name of [...insistent, 'SIGHUP']) process.on(name, stop);
  controller.signal.addEventListener('abort', () => {
    for (const name of insistent) setTimeout(() => process.off(name, stop), echoMs).unref();
  });
  stopping = controller;
  return controller.signal;
}

/** Whether a step threw because the command was asked to stop. */
export function isStop(error: unknown): boolean {
  return stopping?.signal.aborted === true && error === stopping.signal.reason;
}

/** Ends the command now, or in order if it has something to tidy up. */
export function stopCommand(): void {
  if (stopping) stopping.abort();
  else process.exit();
}
