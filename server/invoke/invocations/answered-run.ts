import type { AskedQuestion } from '../../../generated/types.ts';
import { validateAskedQuestion } from '../../../generated/validators/asked-question.ts';
import { nestsDeeperThan } from '../../base/diagnostics/json.ts';
import { fields } from '../../base/json.ts';
import { answersFault } from '../mcp/answers.ts';
import { maxMessageDepth } from './observations.ts';
import type { SurfaceResult, SurfaceRun } from './surfaces/types.ts';

/** Records a run's questions. It does not complete unless each had an answer, and each answer a question. */
export async function answeredRun(
  run: SurfaceRun,
  start: (run: SurfaceRun) => Promise<SurfaceResult>,
): Promise<SurfaceResult> {
  const { answers, route } = run;
  const questions: AskedQuestion[] = [];
  function observe(message: unknown): void {
    const { type, question } = fields(message);
    const isDue = type === 'question' && questions.length <= answers.length;
    if (isDue && !nestsDeeperThan(question, maxMessageDepth) && validateAskedQuestion(question))
      questions.push(question);
    else run.observe(message);
  }
  const result = { ...(await start({ ...run, observe })), ...(questions.length > 0 && { questions }) };
  const fault = await answersFault(answers, questions, result.outcome !== undefined);
  if (!fault) return result;
  const found = { ...fault, sourcePath: route.source };
  if (fault.code === 'AB4821')
    return { ...result, outcome: undefined, diagnostics: [found, ...result.diagnostics] };
  // All else that the route said, it said because it was stopped.
  return { diagnostics: [found], questions, process: result.process };
}
