import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject } from '../../../base/json.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { maxMessageDepth } from '../observations.ts';
import { type Entry, missingEntry, runEntry } from './entry.ts';
import type { LastWords } from './mcp-task.ts';
import { processFailure, timeLimitMs } from './process-failure.ts';
import { isRouteReport, isThrown, judgeFailure, malformedAnswer } from './route-failure.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** Room for the largest document as Markdown. */
export const maxPrintedBytes: number = 4 * 1024 * 1024;

/** Of each stream, in the envelope's `output`. */
const maxOutputBytes = 64 * 1024;

/** The runtime keeps a route's limit itself, unless the route blocks its event loop. */
const startAllowanceMs = 2000;

function clipped(process: ProcessResult): ProcessResult {
  const clip = (text: string): string =>
    new TextDecoder().decode(Buffer.from(text).subarray(0, maxOutputBytes), { stream: true });
  const { stdout, stderr } = process;
  const isLong = [stdout, stderr].some((text) => Buffer.byteLength(text) > maxOutputBytes);
  return isLong ? { ...process, stdout: clip(stdout), stderr: clip(stderr), truncated: true } : process;
}

/** What the end of a command's or script's process means. */
export function judgeExit(run: SurfaceRun, ended: ProcessResult, last?: LastWords): SurfaceResult {
  const { ending, exitCode, stdout } = ended;
  const process = clipped(ended);
  if (ending !== 'exited' || exitCode === null) return { diagnostics: [processFailure(run, ended)], process };
  const projection = { cli: { exitCode, text: stdout } };
  if (last) return { diagnostics: [processFailure(run, ended, last)], projection, process };
  const outcome =
    exitCode === 0 ? ({ kind: 'success' } as const) : ({ kind: 'process-exit', exitCode } as const);
  return { outcome, diagnostics: [], projection, process };
}

/** Runs the bin or a compiled script, and joins what it printed to what it reported. */
export async function runCommand(run: SurfaceRun, entry: Omit<Entry, 'timeoutMs'>): Promise<SurfaceResult> {
  const missing = missingEntry(run, entry.path);
  if (missing) return missing;
  let report: Record<string, unknown> = {};
  let last: LastWords | undefined;
  const observe = (message: unknown): void => {
    if (!isObject(message) || nestsDeeperThan(message, maxMessageDepth)) run.observe(message);
    else if (message.type === 'command') report = { ...report, ...message };
    else if (message.type === 'uncaught' && isThrown(message)) {
      last ??= { type: 'uncaught', message: String(message.message), stack: message.stack?.toString() };
    } else run.observe(message);
  };
  const { process } = await runEntry(
    { ...run, observe },
    { ...entry, timeoutMs: timeLimitMs(run) + startAllowanceMs, maxOutputBytes: maxPrintedBytes },
  );
  const exit = judgeExit(run, process, last);
  if (!exit.outcome || !exit.projection?.cli) return exit;
  if (!isRouteReport(report)) return { ...exit, outcome: undefined, ...malformedAnswer(run) };
  const { json, document, failure } = report;
  const failed = failure && judgeFailure(run, failure);
  return {
    ...exit,
    // Where a run has an outcome at all, it is the exit code's.
    ...(failed && { outcome: failed.outcome && exit.outcome, diagnostics: failed.diagnostics }),
    document,
    projection: { cli: { ...exit.projection.cli, ...(json !== undefined && { json }) } },
  };
}
