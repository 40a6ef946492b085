import type { EvalAgentConfig, EvalExecution, EvalGrade } from '../../../generated/types.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import type { SampleContext } from '../run/execute.ts';
import { restoreWorkspace } from '../run/workspace.ts';
import { newJobId } from '../store/jobs.ts';
import { format } from '../store/records.ts';
import { checkAssertion } from './assertions.ts';
import { gradeByRubric } from './rubric.ts';
import { gradeByScript } from './script.ts';
import { check, type Judgment, judgmentOf } from './types.ts';

async function judge(
  context: SampleContext,
  execution: EvalExecution,
  config?: EvalAgentConfig,
): Promise<Judgment[]> {
  const { found, store, bench } = context;
  const { grader, assertions = [] } = found;
  if (execution.ending === 'timeout')
    return [judgmentOf(check('the agent ends in time', 'failed', 'It was stopped.'))];
  try {
    const asserted = assertions.map((each) => judgmentOf(checkAssertion(each, execution, store.objects)));
    if (grader.adapter === 'none') return asserted;
    if (execution.omitted?.includes('.'))
      return [
        judgmentOf(check(grader.adapter, 'inconclusive', 'The working folder could not be kept whole.')),
        ...asserted,
      ];
    const graded = await bench.use((place) => {
      restoreWorkspace(store.objects, execution, place.workspace);
      if (grader.adapter !== 'rubric') return gradeByScript(context, execution, place);
      if (!config) throw new DiagnosticError('AB8083', 'The plan has no judge.');
      return gradeByRubric(context, execution, place, config);
    });
    return [graded, ...asserted];
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    return [judgmentOf(check('the evidence can be graded', 'inconclusive', error.message))];
  }
}

/** The grader and each assertion weigh the same. One failure fails the sample, whatever else is unknown. */
export async function gradeExecution(
  context: SampleContext,
  execution: EvalExecution,
  judgeConfig: EvalAgentConfig | undefined,
  key: string,
): Promise<EvalGrade> {
  const startedAt = new Date().toISOString();
  const start = performance.now();
  const parts = await judge(context, execution, judgeConfig);
  context.signal.throwIfAborted();
  const outcome =
    (['failed', 'inconclusive'] as const).find((worst) => parts.some((part) => part.outcome === worst)) ??
    'passed';
  const checks = parts.flatMap((part) => part.checks);
  const { transcript = [], files = [], usage } = parts[0] ?? {};
  return context.store.grades.add({
    format,
    kind: 'grade',
    id: newJobId(key),
    key,
    runId: context.runId,
    executionId: execution.id,
    startedAt,
    durationMs: Math.round(performance.now() - start),
    grader: context.found.grader.adapter,
    outcome,
    score:
      outcome === 'inconclusive'
        ? undefined
        : parts.reduce((sum, { score = 0 }) => sum + score, 0) / parts.length,
    modelGraded: checks.some(({ modelGraded }) => modelGraded),
    checks,
    transcript,
    usage,
    files,
  });
}
