import type { Difference, Expectation, Invocation } from '../../generated/types.ts';
import { isObject } from '../runtime/document/json.ts';

/** Where `actual` departs from `expected`. An object may have more keys; an array has the same length. */
export function subsetDifferences(path: string, expected: unknown, actual: unknown): Difference[] {
  if (Array.isArray(expected)) {
    if (Array.isArray(actual) && actual.length === expected.length) {
      return expected.flatMap((item, index) => subsetDifferences(`${path}[${index}]`, item, actual[index]));
    }
  } else if (isObject(expected) && isObject(actual) && !Array.isArray(actual)) {
    return Object.entries(expected).flatMap(([key, value]) => {
      const step = /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      return subsetDifferences(path + step, value, Object.hasOwn(actual, key) ? actual[key] : undefined);
    });
  }
  return expected === actual ? [] : [{ path, expected, actual }];
}

export function runDifferences({ outcome = 'success', result }: Expectation, run: Invocation): Difference[] {
  const expected = typeof outcome === 'string' ? { kind: outcome } : outcome;
  // The whole outcome is shown, since its summary or exit code says what went wrong.
  const isOther = subsetDifferences('outcome', expected, run.outcome).length > 0;
  return [
    ...(isOther ? [{ path: 'outcome', expected, actual: run.outcome }] : []),
    ...(result === undefined ? [] : subsetDifferences('result', result, run.result)),
  ];
}
