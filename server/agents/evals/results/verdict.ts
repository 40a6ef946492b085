import type { EvalDifference } from '../../../../generated/types.ts';
import { type Cell, difference, type Pair } from './statistics.ts';

/** A case as one agent did it on each side. */
export interface CasePair {
  readonly caseId: string;
  readonly cells: Pair;
  /** How the two sides' agents differ, if they do. */
  readonly agentChange?: string;
}

const listedCases = 5;

function caseNames(pairs: readonly CasePair[]): string {
  const ids = [...new Set(pairs.map(({ caseId }) => caseId))];
  const more = ids.length > listedCases ? ` and ${ids.length - listedCases} more` : '';
  return ids.slice(0, listedCases).join(', ') + more;
}

/** The same settings can lead to another model, or to another release of the host. */
function hostChange([base, candidate]: Pair): string | undefined {
  function ranOn(cell: Cell): string {
    const used = cell.flatMap(({ model, hostVersion }) =>
      model ? `${model} on ${hostVersion ?? 'its host'}` : [],
    );
    return [...new Set(used)].sort().join(' and ');
  }
  const [before, after] = [ranOn(base), ranOn(candidate)];
  return before && after && before !== after ? `One side ran ${before}, and the other ${after}.` : undefined;
}

/** What differs between the sides beside the version. */
function obstacle(pairs: readonly CasePair[]): string | undefined {
  const [change] = pairs.flatMap(({ agentChange, cells }) => agentChange ?? hostChange(cells) ?? []);
  const lacking = pairs.filter(({ cells }) => cells.some((cell) => cell.length === 0));
  if (change || lacking.length === 0) return change;
  return `The difference leaves out ${caseNames(lacking)}, which did not run on both sides.`;
}

/** Says whether the candidate is better, for the scorecard, a comparison and an improvement alike. */
export function verdictOn(pairs: readonly CasePair[]): EvalDifference {
  const found = difference(
    pairs.flatMap(({ cells }) => (cells.every(({ length }) => length > 0) ? [cells] : [])),
  );
  const reason = obstacle(pairs);
  if (reason) return { ...found, verdict: 'not-comparable', reason };
  if (found.verdict === 'not-comparable') return found;
  const exceptions = (['worse', 'better'] as const).flatMap((verdict) => {
    const cases = pairs.filter(({ cells }) => difference([cells]).verdict === verdict);
    return verdict === found.verdict || cases.length === 0 ? [] : `It is ${verdict} on ${caseNames(cases)}.`;
  });
  return { ...found, reason: exceptions.join(' ') || undefined };
}
