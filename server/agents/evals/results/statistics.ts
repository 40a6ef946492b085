import type { EvalDifference, EvalInterval, EvalSample, EvalStats } from '../../../../generated/types.ts';
import { groupBy } from '../collections.ts';

const z = 1.959964;

/** Samples that were made alike, such as those of one case. */
export type Cell = readonly EvalSample[];

/** One case on both sides of a comparison. */
export type Pair = readonly [base: Cell, candidate: Cell];

interface Estimate {
  readonly score: number;
  readonly interval: EvalInterval;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number | undefined =>
  values.length > 0 ? sum(values) / values.length : undefined;

export const isScored = (cell: Cell): boolean => cell.some(({ score }) => score !== undefined);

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

/**
 * Each cell weighs the same, so uneven cells are worth fewer samples than they hold.
 * A sample without a score counts as `assumed`, or else not at all.
 */
function estimate(cells: readonly Cell[], assumed?: number): Estimate | undefined {
  const scored = cells
    .map((cell) => cell.flatMap(({ score = assumed }) => score ?? []))
    .filter((scores) => scores.length > 0);
  const score = mean(scored.flatMap((scores) => mean(scores) ?? []));
  if (score === undefined) return undefined;
  return {
    score,
    interval: wilson(score, scored.length ** 2 / sum(scored.map((scores) => 1 / scores.length))),
  };
}

function widen({ low, high }: EvalInterval, worst?: EvalInterval, best?: EvalInterval): EvalInterval {
  return { low: Math.min(low, worst?.low ?? low), high: Math.max(high, best?.high ?? high) };
}

export const byCase = <Sample extends EvalSample>(samples: readonly Sample[]): Map<string, Sample[]> =>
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
  const judged = cells.map((cell) => cell.filter(({ status }) => status !== 'ungraded'));
  const found = estimate(judged);
  return {
    samples: samples.length,
    passed: count('passed'),
    failed: count('failed'),
    inconclusive: count('inconclusive'),
    ungraded: count('ungraded'),
    score: found?.score,
    interval: found && widen(found.interval, estimate(judged, 0)?.interval, estimate(judged, 1)?.interval),
    modelGraded: samples.some(({ modelGraded }) => modelGraded),
    hooksNotRun: samples.filter(({ hooksNotRun }) => hooksNotRun).length,
    meanDurationMs: mean(worked.map(({ durationMs }) => durationMs)),
    meanTokens: mean(tokens),
    meanCostUsd: mean(worked.flatMap(({ usage }) => usage?.costUsd ?? [])),
  };
}

/** The candidate minus the base, with Newcombe's interval (1998, method 11). */
function newcombe(
  pairs: readonly Pair[],
  baseAssumed?: number,
  candidateAssumed?: number,
): Estimate | undefined {
  const side = (index: 0 | 1): Cell[] => pairs.map((pair) => pair[index]);
  const base = estimate(side(0), baseAssumed);
  const candidate = estimate(side(1), candidateAssumed);
  if (!base || !candidate) return undefined;
  const score = candidate.score - base.score;
  const low = score - Math.hypot(candidate.score - candidate.interval.low, base.interval.high - base.score);
  const high = score + Math.hypot(candidate.interval.high - candidate.score, base.score - base.interval.low);
  return { score, interval: { low, high } };
}

const verdictOf = ({ low, high }: EvalInterval): EvalDifference['verdict'] =>
  low > 0 ? 'better' : high < 0 ? 'worse' : 'too-few-samples';

/** A verdict has to hold whatever the samples without a score would have scored, so no side gains by having more. */
export function difference(pairs: readonly Pair[]): EvalDifference {
  const seen = newcombe(pairs.filter((pair) => pair.every(isScored)));
  if (!seen) return { verdict: 'not-comparable', reason: 'No case has a score on both sides.' };
  const judged = pairs.filter((pair) => pair.flat().some(({ status }) => status !== 'ungraded'));
  const interval = widen(seen.interval, newcombe(judged, 1, 0)?.interval, newcombe(judged, 0, 1)?.interval);
  const verdict = verdictOf(interval);
  const isPartial = !judged.flat().every(isScored);
  if (verdict === verdictOf(seen.interval) && !(isPartial && verdict === 'too-few-samples'))
    return { verdict, value: seen.score, interval };
  const unknown = judged.flat(2).filter(({ score }) => score === undefined).length;
  const reason = `${unknown === 1 ? 'A sample has' : `${unknown} samples have`} no score, and could decide the result.`;
  return { verdict: 'not-comparable', value: seen.score, interval, reason };
}
