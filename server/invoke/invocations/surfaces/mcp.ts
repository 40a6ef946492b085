import type { AskedQuestion, Diagnostic, Outcome } from '../../../../generated/types.ts';
import { validateAskedQuestion } from '../../../../generated/validators/asked-question.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../../base/diagnostics/json.ts';
import { isObject } from '../../../base/json.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { errorsIn } from '../../../runtime/document/document.ts';
import { blocksOf } from '../../../runtime/mcp/for-model.ts';
import type { McpAnswer } from '../../../runtime/worker-contract.ts';
import { maxMessageDepth } from '../observations.ts';
import {
  deadlineMs,
  isLastWords,
  isRouteReport,
  isThrown,
  judgeFailure,
  malformedAnswer,
  missingEntry,
  placeOf,
  processFailure,
} from './failures.ts';
import { type LastWords, mcpTask } from './mcp-task.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

function isAnswer(value: unknown): value is McpAnswer {
  if (!isObject(value) || !isObject(value.response) || nestsDeeperThan(value, maxMessageDepth)) return false;
  const { response } = value;
  return (
    ('result' in response
      ? isObject(response.result)
      : isObject(response.error) && isThrown(response.error)) && isRouteReport(value)
  );
}

function isQuestion(value: unknown): value is { question: AskedQuestion } {
  if (!isObject(value) || value.type !== 'question') return false;
  return !nestsDeeperThan(value, maxMessageDepth) && validateAskedQuestion(value.question);
}

function outcomeOf({ response, document }: McpAnswer): Outcome {
  const isError = !('result' in response) || response.result.isError === true;
  if (!isError && (document?.status ?? 'success') === 'success') return { kind: 'success' };
  const rendered = document ? errorsIn(document) : [];
  const sent =
    'result' in response
      ? blocksOf(response.result).flatMap(({ text }) => (typeof text === 'string' ? text : []))
      : [response.error.message];
  return { kind: 'represented-error', summary: (rendered.length > 0 ? rendered : sent).join('\n') };
}

/** What a worker's answer means. It came from the plugin's process, so it may be anything. */
function judgeAnswer(run: SurfaceRun, answer: unknown): SurfaceResult {
  if (!isAnswer(answer)) return malformedAnswer(run);
  const { response, document, failure } = answer;
  return {
    ...(failure ? judgeFailure(run, failure) : { outcome: outcomeOf(answer), diagnostics: [] }),
    document,
    projection: { mcp: 'result' in response ? response.result : response },
  };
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
  // A warm process may have loaded it before it went.
  const missing = missingEntry(run, worker);
  if (missing) return missing;
  const { artifact, route, input, invocationId, user, can } = run;
  const workerDigest = artifact.manifest.files.find(({ path }) => path === worker)?.sha256;
  let answered: { answer: unknown } | undefined;
  let last: LastWords | undefined;
  const warnings: Diagnostic[] = [];
  const process = await run.pool.run({
    root: { root: artifact.root, files: artifact.manifest.files },
    task: mcpTask,
    input: { worker, workerDigest, routeId: route.id, input, invocationId, can },
    cwd: run.workspace.path,
    env: { ...launchEnv, ...run.env },
    timeoutMs: deadlineMs(run),
    clock: user.clock,
    signal: run.signal,
    onMessage(message: unknown, reply) {
      if (isObject(message) && message.type === 'answer') answered = { answer: message.answer };
      else if (isQuestion(message))
        void Promise.race([user.answerer(message.question), user.stopped]).then(reply);
      else if (!isLastWords(message)) run.observe(message);
      else if (message.type === 'uncaught') warnings[0] ??= strayError(run, message);
      else {
        last ??= message;
        // Node does not exit while it reads the reply to a question.
        reply(undefined);
      }
    },
  });
  const result = answered
    ? judgeAnswer(run, answered.answer)
    : { diagnostics: [unanswered(run, worker, process, last)] };
  return { ...result, diagnostics: [...result.diagnostics, ...warnings], process };
}
