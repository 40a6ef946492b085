import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../../base/diagnostics/failure.ts';
import { describeFailures, ranNothing } from '../../invoke/check/results.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';

/** One AB7211 for each check that fails, which keeps the epoch from hosts. Never rejects. */
export async function runGate(lease: EpochLease, root: string, signal: AbortSignal): Promise<Diagnostic[]> {
  try {
    const { checkArtifact } = await import('../../invoke/check/check.ts');
    const results = await checkArtifact(lease, { root, signal });
    if (!ranNothing(results)) return describeFailures('AB7211', results);
    const message = 'The gate found nothing to run, so hosts get this build unchecked.';
    return [diagnostic('AB4813', message, { severity: 'warning', recovery: 'Save a fixture for a route.' })];
  } catch (error) {
    return [diagnostic('AB7211', `The checks could not run: ${failureDiagnostic(error).message}`)];
  }
}
