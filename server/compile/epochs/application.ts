import type { Application, Diagnostic, Manifest } from '../../../generated/types.ts';
import { listLeaves } from '../../plugin/leaves/index.ts';

/** The application list, from the last good build and the diagnostics of the newest one. */
export function describeApplication(
  lastGood: { readonly manifest: Manifest; readonly epochId?: string } | undefined,
  diagnostics: Diagnostic[],
  failed: boolean,
): Application {
  if (!lastGood) {
    const message = failed
      ? 'The build failed, and there is no earlier one.'
      : 'The first build has not ended yet.';
    return { state: 'unavailable', message, diagnostics, leaves: [] };
  }
  return {
    state: failed ? 'stale' : 'fresh',
    epochId: lastGood.epochId,
    message: failed ? 'The newest source failed to build. This is the last good build.' : undefined,
    systems: lastGood.manifest.runtime.systems,
    diagnostics,
    leaves: listLeaves(lastGood.manifest),
  };
}
