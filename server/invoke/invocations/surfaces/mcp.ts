import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { missingEntry } from './entry.ts';
import { judgeAnswer } from './mcp-answer.ts';
import { type LastWords, mcpTask } from './mcp-task.ts';
import { placeOf, processFailure, timeLimitMs } from './process-failure.ts';
import { isThrown } from './route-failure.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

/** Room for Node to start. The runtime keeps the limit itself, unless the route blocks its event loop. */
const startAllowanceMs = 2000;

const lastWordTypes: readonly unknown[] = ['unloadable', 'uncaught', 'exit'] satisfies LastWords['type'][];

function isLastWords(message: unknown): message is LastWords {
  return isObject(message) && lastWordTypes.includes(message.type) && isThrown(message);
}

function unanswered(run: SurfaceRun, worker: string, process: ProcessResult, last?: LastWords): Diagnostic {
  if (last?.type !== 'unloadable') return processFailure(run, process, last);
  return diagnostic('AB8252', `${worker} could not run: ${last.message}`, placeOf(run, last.stack));
}

function strayError(run: SurfaceRun, { message, stack }: LastWords): Diagnostic {
  return diagnostic('AB8230', `${run.route.id} left an error uncaught: ${message}`, placeOf(run, stack));
}

/** Sends one request to the worker that the emitted stdio server would hand it to. */
export async function runMcp(
  run: SurfaceRun,
  worker: string,
  launchEnv: Readonly<Record<string, string>>,
): Promise<SurfaceResult> {
  // A spare may have loaded it before it went.
  const missing = missingEntry(run, worker);
  if (missing) return missing;
  const { artifact, route, input, invocationId } = run;
  const workerDigest = artifact.manifest.files.find(({ path }) => path === worker)?.sha256;
  let answered: { answer: unknown } | undefined;
  let last: LastWords | undefined;
  const warnings: Diagnostic[] = [];
  const process = await run.pool.run({
    root: { root: artifact.root, files: artifact.manifest.files },
    task: mcpTask,
    input: { worker, workerDigest, routeId: route.id, input, invocationId },
    cwd: run.cwd,
    env: { ...launchEnv, ...run.env },
    timeoutMs: timeLimitMs(run) + startAllowanceMs,
    signal: run.signal,
    onMessage(message: unknown) {
      if (isObject(message) && message.type === 'answer') answered = { answer: message.answer };
      else if (!isLastWords(message)) run.observe(message);
      else if (message.type === 'uncaught') warnings[0] ??= strayError(run, message);
      else last ??= message;
    },
  });
  const result = answered
    ? judgeAnswer(run, answered.answer)
    : { diagnostics: [unanswered(run, worker, process, last)] };
  return { ...result, diagnostics: [...result.diagnostics, ...warnings], process };
}
