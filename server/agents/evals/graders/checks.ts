import type { EvalCheck, EvalGrade, EvalOutcome } from '../../../../generated/types.ts';

/** What a grader found. `outcome` and `score` are those of its checks as a whole. */
export type Judgment = Pick<EvalGrade, 'outcome' | 'score' | 'checks'> &
  Partial<Pick<EvalGrade, 'transcript' | 'usage' | 'files'>>;

export function check(name: string, outcome: EvalOutcome, message?: string): EvalCheck {
  return { name, outcome, score: { passed: 1, failed: 0, inconclusive: undefined }[outcome], message };
}

export function judgmentOf(only: EvalCheck): Judgment {
  return { outcome: only.outcome, score: only.score, checks: [only] };
}

/** A check that a sample could not be put back together for. */
export function notKept(name: string, lack = ''): EvalCheck {
  const message = `${lack} It was not kept in the evidence. \`eval run --grade\` grades a sample where it ran.`;
  return { ...check(name, 'inconclusive', message.trim()), lacksEvidence: true };
}
