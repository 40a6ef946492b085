import type { Diagnostic } from '../../../../generated/types.ts';
import { type DiagnosticDetail, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateStack } from '../../../base/diagnostics/stack.ts';
import { limits } from '../../../base/limits.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { maxMessageBytes } from '../../../compile/pool/protocol.ts';
import type { LastWords } from './mcp-task.ts';
import type { SurfaceRun } from './types.ts';

export function timeLimitMs({ route }: SurfaceRun): number {
  return route.maxElapsedMs ?? limits.defaultElapsedMs;
}

/** The author's line behind `stack`, or else the route's file. */
export function placeOf({ artifact, route }: SurfaceRun, stack?: string): DiagnosticDetail {
  return locateStack(artifact.root, stack) ?? { sourcePath: route.source };
}

export function timedOut(run: SurfaceRun): Diagnostic {
  return diagnostic('AB8236', `${run.route.id} did not finish within ${timeLimitMs(run)} ms.`, {
    ...placeOf(run),
    recovery:
      'Look for an endless loop or a promise that never settles. For long work, raise `render.maxElapsedMs`.',
  });
}

/** Why a process ended before its route had answered. */
export function processFailure(run: SurfaceRun, result: ProcessResult, last?: LastWords): Diagnostic {
  if (result.ending === 'timeout') return timedOut(run);
  const failure = (cause: string, recovery: string): Diagnostic =>
    diagnostic('AB8236', `${run.route.id} ${cause}`, { ...placeOf(run, last?.stack), recovery });
  if (result.ending === 'overflow') {
    return failure(
      `sent a message of more than ${maxMessageBytes / 1024 / 1024} MiB.`,
      'Return less, and link to the rest with `<Agent.Resource>`.',
    );
  }
  if (last?.type === 'uncaught') {
    return failure(
      `crashed on an uncaught error: ${last.message}`,
      'Await every promise, and catch errors in timers and callbacks.',
    );
  }
  if (last?.type === 'exit') {
    return failure(
      `called process.exit(${result.exitCode}) before it answered.`,
      'Return or throw instead. In a host, this would end the whole MCP server.',
    );
  }
  const ending = result.signal
    ? `was killed by ${result.signal}`
    : `ended with exit code ${result.exitCode ?? 0}`;
  return failure(
    `${ending} before it answered.`,
    "Read the invocation's output for the cause, such as running out of memory.",
  );
}
