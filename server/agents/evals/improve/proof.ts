import type { EvalComparison } from '../../../../generated/types.ts';
import { limits } from '../run/admission.ts';

/** Samples of each case on each side. A proof goes on to the next only while it cannot tell. */
const stages = [3, 6, 12, 24];
/** Fewer samples on a side than this are too few to give up on. */
export const fewestSamples = 6;
/** Means of the same scores, added in another order, can differ by this much. */
const roundingError = 1e-9;

export interface Measurement extends Pick<EvalComparison, 'difference' | 'cases'> {
  /** Where and why a sample of the candidate was inconclusive, if one was. */
  readonly unclear?: string;
}

interface Objection {
  readonly reason: string;
  /** Whether more samples would be wasted. */
  readonly isFinal: boolean;
}

function objection(
  { difference, cases, unclear }: Measurement,
  base: string,
  samples: number,
): Objection | undefined {
  // An unknown sample may hide a failure, so it never counts for the candidate.
  if (unclear) return { reason: `Its proof is inconclusive on ${unclear}`, isFinal: true };
  const { verdict, value = 0 } = difference;
  const unsure = `It cannot be compared with ${base}. ${difference.reason ?? 'Some samples are inconclusive.'}`;
  const isUnsure = samples === 1 && cases.some((each) => each.base.inconclusive > 0);
  if (verdict === 'not-comparable' || isUnsure) return { reason: unsure, isFinal: samples >= fewestSamples };
  if (value <= roundingError) {
    const reason = `It scores ${value < -roundingError ? 'lower than' : 'the same as'} ${base}.`;
    return { reason, isFinal: samples * cases.length >= fewestSamples };
  }
  const worse = cases.find((each) => each.difference.verdict === 'worse');
  if (worse)
    return { reason: `It is worse than ${base} on ${worse.caseId}.`, isFinal: samples >= fewestSamples };
  if (verdict === 'better' || samples === 1) return undefined;
  return {
    reason: `It scores higher than ${base}, but with ${samples} samples that could be luck.`,
    isFinal: false,
  };
}

/**
 * Measures a candidate until it is better than the version `base`, or else says why it is not taken.
 * `measure` brings each case to a number of samples on each side, which `samples` fixes. One sample cannot rule out
 * luck, so there a higher score wins.
 */
export async function prove(
  base: string,
  measure: (samples: number) => Promise<Measurement>,
  samples?: number,
): Promise<string | undefined> {
  const [first = 1, ...later] = samples ? [samples] : stages;
  for (let count = first; ; ) {
    const measured = await measure(count);
    const found = objection(measured, base, count);
    const next = later.shift();
    if (!found || found.isFinal || !next || 2 * next * measured.cases.length > limits.total)
      return found?.reason;
    count = next;
  }
}
