import type { EvalDifference, EvalInterval, EvalSample, EvalStats } from '../../../generated/types.ts';
import { groupBy } from './samples.ts';

const z = 1.959964;

/** Samples that were made alike, such as those of one case. */
type Cell = readonly EvalSample[];

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number | undefined =>
  values.length > 0 ? sum(values) / values.length : undefined;
const scoresOf = (cell: Cell): number[] => cell.flatMap(({ score }) => score ?? []);

/** Wilson's interval with continuity correction (Newcombe 1998, method 4). */
export function wilson(share: number, count: number): EvalInterval {
  const bound = (side: number): number => {
    const spread = z * z + 2 * side - 1 / count + 4 * share * (count * (1 - share) - side);
    return (
      (2 * count * share + z * z + side + side * z * Math.sqrt(Math.max(0, spread))) / (2 * (count + z * z))
    );
  };
  // Within half a sample of an end, the correction reaches it.
  return {
    low: share * count <= 0.5 ? 0 : Math.max(0, bound(-1)),
    high: (1 - share) * count <= 0.5 ? 1 : Math.min(1, bound(1)),
  };
}

/** Each cell weighs the same, so uneven cells are worth fewer samples than they hold. */
function estimate(cells: readonly Cell[]): { score: number; interval: EvalInterval } | undefined {
  const scored = cells.map(scoresOf).filter((scores) => scores.length > 0);
  const score = mean(scored.flatMap((scores) => mean(scores) ?? []));
  if (score === undefined) return undefined;
  return {
    score,
    interval: wilson(score, scored.length ** 2 / sum(scored.map((scores) => 1 / scores.length))),
  };
}

export const byCase = (samples: Cell): Map<string, EvalSample[]> =>
  groupBy(samples, ({ slot }) => slot.caseId);

export function summarize(cells: readonly Cell[]): EvalStats {
  const samples = cells.flat();
  const count = (status: EvalSample['status']): number =>
    samples.filter((each) => each.status === status).length;
  // An agent that could not do its work is never graded, and would look quick and cheap.
  const worked = samples.filter(({ status, gradeId }) => status !== 'inconclusive' || gradeId);
  const tokens = worked.flatMap(({ usage: { inputTokens, outputTokens } = {} }) =>
    (inputTokens ?? outputTokens) === undefined ? [] : (inputTokens ?? 0) + (outputTokens ?? 0),
  );
  return {
    samples: samples.length,
    passed: count('passed'),
    failed: count('failed'),
    inconclusive: count('inconclusive'),
    ungraded: count('ungraded'),
    ...estimate(cells),
    modelGraded: samples.some(({ modelGraded }) => modelGraded),
    hooksNotRun: samples.filter(({ hooksNotRun }) => hooksNotRun).length,
    meanDurationMs: mean(worked.map(({ durationMs }) => durationMs)),
    meanTokens: mean(tokens),
    meanCostUsd: mean(worked.flatMap(({ usage }) => usage?.costUsd ?? [])),
  };
}

/** The candidate minus the base, with Newcombe's interval (1998, method 11). */
export function difference(pairs: readonly (readonly [base: Cell, candidate: Cell])[]): EvalDifference {
  const scored = pairs.filter((pair) => pair.every((cell) => scoresOf(cell).length > 0));
  const [base, candidate] = [
    estimate(scored.map(([cell]) => cell)),
    estimate(scored.map(([, cell]) => cell)),
  ];
  if (!base || !candidate) return { verdict: 'too-few-samples' };
  const value = candidate.score - base.score;
  const low = value - Math.hypot(candidate.score - candidate.interval.low, base.interval.high - base.score);
  const high = value + Math.hypot(candidate.interval.high - candidate.score, base.score - base.interval.low);
  return {
    verdict: low > 0 ? 'better' : high < 0 ? 'worse' : 'too-few-samples',
    value,
    interval: { low, high },
  };
}
