import { runProcess } from '../../base/processes/runner.ts';
import type { ProcessResult } from '../../base/processes/types.ts';

export const maxOutputBytes: number = 64 * 2 ** 20;

export const overflowReason: string = `It printed more than ${maxOutputBytes / 2 ** 20} MiB.`;

/** A turn is judged by its last lines, so a host whose output would be cut is stopped instead. */
export function runHostProcess(options: Parameters<typeof runProcess>[0]): Promise<ProcessResult> {
  return runProcess({ ...options, stopsAtOverflow: true, endsDaemons: true, maxOutputBytes });
}
