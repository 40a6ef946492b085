// Jobs of format 1 were graded by rules that gave some wrong verdicts. Those are corrected as they are read.
import type { EvalCheck, EvalExecution, EvalGrade } from '../../../../generated/types.ts';
import { hiddenMark } from '../../runs/mask.ts';
import { check, exitFault } from '../graders/checks.ts';

const droppedOutput = 'Output past 1 MiB was dropped.';

/** A host's evidence, and any that is pruned, is masked with no way back, and a command's output was cut. */
export function isAnswerLost({ format, answer, transcript }: EvalExecution): boolean {
  const isMasked = JSON.stringify([answer, transcript]).includes(hiddenMark);
  return format === 1 && (isMasked || transcript.some(({ text }) => text === droppedOutput));
}

function mistakeIn({ checks }: EvalGrade, execution: EvalExecution): EvalCheck | undefined {
  const { exitCode } = execution.observed;
  const isExpected = checks.some(
    ({ name, outcome }) => name === `the exit code is ${exitCode}` && outcome === 'passed',
  );
  const fault = isExpected ? undefined : exitFault(execution, []);
  if (fault || !checks.some(({ modelGraded, message }) => modelGraded && message === 'one sentence'))
    return fault;
  return check('rubric', 'inconclusive', 'The judge gave no grade. It repeated the example in its prompt.');
}

/** Puts the verdict right where the record itself shows that it was wrong. */
export function upgradeGrade(grade: EvalGrade, execution: EvalExecution | undefined): EvalGrade {
  const mistake = execution && mistakeIn(grade, execution);
  if (!mistake || (mistake.outcome === grade.outcome && mistake.score === grade.score)) return grade;
  return { ...grade, outcome: mistake.outcome, score: mistake.score, checks: [mistake, ...grade.checks] };
}

/** Whether an execution or a grade of format 1 is free of all that could have made it wrong. */
export function isSound(execution: EvalExecution, grade?: EvalGrade): boolean {
  if (execution.observed.exitCode) return false;
  if (!grade) return true;
  const isWhole = !execution.omitted?.length && !isAnswerLost(execution);
  return (
    isWhole && grade.grader !== 'rubric' && !grade.files.some(({ path }) => path === 'output/result.json')
  );
}
