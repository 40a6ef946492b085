import type { CheckResult, Diagnostic } from '../../generated/types.ts';
import { diagnostic } from '../diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../diagnostics/failure.ts';
import type { EpochLease } from './types.ts';

const shownFailures = 50;
const shownCharacters = 2000;

function describeFailure({ subject, name, source, differences, diagnostics }: CheckResult): Diagnostic {
  const causes = diagnostics.map(({ code, message }) => `${code} ${message}`);
  const departures = differences.map(
    ({ path, expected, actual }) =>
      `${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual) ?? 'nothing'}`,
  );
  const frame = [...causes, ...departures].join('\n');
  return diagnostic('AB7211', `${subject} failed the check "${name}".`, {
    sourcePath: source,
    frame: frame.slice(0, shownCharacters),
  });
}

/** What keeps an epoch from hosts: one AB7211 for each check that fails. Never rejects. */
export async function runGate(lease: EpochLease, root: string, signal: AbortSignal): Promise<Diagnostic[]> {
  try {
    const { checkArtifact } = await import('../check/check.ts');
    const failed = (await checkArtifact(lease, { root, signal })).filter(({ status }) => status === 'failed');
    const shown = failed.slice(0, shownFailures).map(describeFailure);
    const more = failed.length - shown.length;
    return more > 0 ? [...shown, diagnostic('AB7211', `Failed checks that are not shown: ${more}.`)] : shown;
  } catch (error) {
    return [diagnostic('AB7211', `The checks could not run: ${failureDiagnostic(error).message}`)];
  }
}
