import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic, Difference, Expectation, Host, Invocation } from '../../../generated/types.ts';
import { hasErrors } from '../../base/diagnostics/diagnostic.ts';
import { nodeMarkdown } from '../../runtime/commands/markdown.ts';
import { isObject } from '../../runtime/document/json.ts';

interface Comparison {
  /** Whether an object may not have more keys. */
  readonly isWhole?: boolean;
  readonly sameText?: (expected: string, actual: string) => boolean;
}

/** Where `actual` departs from `expected`. An object may have more keys; an array has the same length. */
export function subsetDifferences(
  path: string,
  expected: unknown,
  actual: unknown,
  comparison: Comparison = {},
): Difference[] {
  if (Array.isArray(expected)) {
    if (Array.isArray(actual) && actual.length === expected.length) {
      return expected.flatMap((item, index) =>
        subsetDifferences(`${path}[${index}]`, item, actual[index], comparison),
      );
    }
  } else if (isObject(expected) && isObject(actual)) {
    const keys = new Set([...Object.keys(expected), ...(comparison.isWhole ? Object.keys(actual) : [])]);
    return [...keys].flatMap((key) => {
      const step = /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      const [wanted, given] = [expected, actual].map((each) =>
        Object.hasOwn(each, key) ? each[key] : undefined,
      );
      return subsetDifferences(path + step, wanted, given, comparison);
    });
  } else if (typeof expected === 'string' && typeof actual === 'string') {
    if (comparison.sameText?.(expected, actual)) return [];
  }
  return expected === actual ? [] : [{ path, expected, actual }];
}

function textOf({ projection, document, output, outcome }: Invocation): string {
  if (projection.cli) return projection.cli.text;
  if (projection.hosts?.some(({ handler }) => handler)) return output?.stdout ?? '';
  if (document) return nodeMarkdown(document.root);
  return outcome?.kind === 'represented-error' && !projection.hosts ? outcome.summary : '';
}

/** All that a run showed, in the words of an expectation. */
export function answerOf(run: Invocation): Required<Pick<Expectation, 'text' | 'value' | 'verdicts'>> {
  const { hosts = [] } = run.projection;
  return {
    text: textOf(run).trimEnd(),
    value: run.result ?? null,
    verdicts: Object.fromEntries(hosts.map(({ host, verdict: { ignored: _, ...rest } }) => [host, rest])),
  };
}

export function runDifferences(
  { outcome = 'success', result, text, value, verdicts }: Expectation,
  run: Invocation,
  /** The build's hosts. What is expected of another is passed over. */
  hosts: readonly Host[],
  sameText?: Comparison['sameText'],
): Difference[] {
  const expected = typeof outcome === 'string' ? { kind: outcome } : outcome;
  // The whole outcome is shown, since its summary or exit code says what went wrong.
  const isOther = subsetDifferences('outcome', expected, run.outcome, { sameText }).length > 0;
  const answer = answerOf(run);
  const whole = (path: string, wanted: unknown, given: unknown): Difference[] =>
    wanted === undefined ? [] : subsetDifferences(path, wanted, given, { isWhole: true, sameText });
  return [
    ...(isOther ? [{ path: 'outcome', expected, actual: run.outcome }] : []),
    ...(result === undefined ? [] : subsetDifferences('result', result, run.result, { sameText })),
    ...whole('text', text?.trimEnd(), answer.text),
    ...whole('value', value, answer.value),
    ...hosts.flatMap((host) => whole(`verdicts.${host}`, verdicts?.[host], answer.verdicts[host])),
  ];
}

/** What a host would mind of a run's answer. With `judgesExit`, an exit code is left to the fixture. */
export function hostFindings({ outcome, projection }: Invocation, judgesExit: boolean): Diagnostic[] {
  return (projection.hosts ?? []).flatMap(({ diagnostics, verdict }) =>
    diagnostics.flatMap((finding): Diagnostic[] => {
      if (finding.code === 'AB5056' && judgesExit && outcome?.kind === 'process-exit') return [];
      // The host would not have run this hook, so only an answer that changes nothing is true of it.
      const isUntrue = finding.code === 'AB4312' && !isDeepStrictEqual(verdict, { effect: 'continue' });
      return [isUntrue ? { ...finding, severity: 'error' } : finding];
    }),
  );
}

export function meetsFixture(run: Invocation, differences: readonly Difference[]): boolean {
  return run.outcome !== undefined && differences.length === 0 && !hasErrors(hostFindings(run, true));
}
