import type { AskedQuestion, ScriptedAnswer } from '../../../generated/types.ts';
import { Clock } from '../../base/processes/clock.ts';
import { type AskAnyone, answersFault, createAnswerer } from '../mcp/answers.ts';
import type { SurfaceResult, SurfaceRun } from './surfaces/types.ts';

/**
 * Records a run's questions. It does not complete unless each had an answer, and each answer a question.
 * `ask` gets those that come after the last of `answers`.
 */
export async function answeredRun(
  run: Omit<SurfaceRun, 'user'>,
  { answers = [], ask }: { answers?: readonly ScriptedAnswer[]; ask?: AskAnyone },
  start: (run: SurfaceRun) => Promise<SurfaceResult>,
): Promise<SurfaceResult> {
  const clock = new Clock();
  const { questions, ...answering } = createAnswerer(
    answers,
    ask && ((question: AskedQuestion) => clock.pausedFor(ask(question))),
  );
  let isStopped = false;
  void answering.stopped.then(() => {
    isStopped = true;
  });
  const ended = await start({ ...run, user: { ...answering, clock } });
  // No host whose model we speak for offers sampling, so none of them would have come to this result.
  const isHostless = ended.projection?.model && questions.some(({ to }) => to === 'model');
  const result = {
    ...ended,
    ...(questions.length > 0 && { questions }),
    ...(isHostless && { projection: { ...ended.projection, model: [] } }),
  };
  // One that failed by itself while its question was open has a reason of its own.
  if (!isStopped && !result.outcome) return result;
  const fault = await answersFault(answers, questions, result.outcome !== undefined);
  if (!fault) return result;
  const found = { ...fault, sourcePath: run.route.source };
  if (fault.code === 'AB4821')
    return { ...result, outcome: undefined, diagnostics: [found, ...result.diagnostics] };
  // All else that the route said, it said because it was stopped.
  return { diagnostics: [found], questions, process: result.process };
}
