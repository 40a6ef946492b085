import type { CheckResult, Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';

const shownFailures = 50;
const shownCharacters = 2000;

function explain({ differences, diagnostics }: CheckResult): string {
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'nothing';
  const causes = diagnostics.map(({ code, message }) => `${code} ${message}`);
  const departures = differences.map(
    ({ path, expected, actual }) => `${path}: expected ${shown(expected)}, got ${shown(actual)}`,
  );
  return [...causes, ...departures].join('\n').slice(0, shownCharacters);
}

/** One problem for each check that failed. */
export function describeFailures(code: 'AB4814' | 'AB7211', results: readonly CheckResult[]): Diagnostic[] {
  const failed = results.filter(({ status }) => status === 'failed');
  const shown = failed.slice(0, shownFailures).map((result) =>
    diagnostic(code, `${result.subject} failed the check "${result.name}".`, {
      sourcePath: result.source,
      frame: explain(result),
      ...(result.diagnostics[0]?.recovery && { recovery: result.diagnostics[0].recovery }),
    }),
  );
  const more = failed.length - shown.length;
  return more > 0 ? [...shown, diagnostic(code, `Failed checks that are not shown: ${more}.`)] : shown;
}

/** Whether the checks ran none of the plugin, and so prove nothing. */
export function ranNothing(results: readonly CheckResult[]): boolean {
  return results.every(({ status }) => status === 'skipped');
}
