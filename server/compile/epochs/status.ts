import type { BuildAttempt, Epoch, ProjectStatus } from '../../../generated/types.ts';

export interface BuildHistory {
  activeAttempt?: BuildAttempt;
  lastAttempt?: BuildAttempt;
}

export function projectStatus(
  name: string,
  history: BuildHistory,
  activeEpoch: Epoch | undefined,
): ProjectStatus {
  const { activeAttempt, lastAttempt } = history;
  const failed = lastAttempt?.outcome === 'failed';
  const revision = lastAttempt?.sourceRevision;
  const settledState = failed ? 'failed' : 'idle';
  const knownSource = failed ? 'invalid' : 'ready';
  const epochState = failed ? 'stale' : 'active';
  return {
    name,
    source: {
      state: lastAttempt ? knownSource : 'unknown',
      revision,
      diagnostics: lastAttempt?.diagnostics ?? [],
    },
    build: { state: activeAttempt || !lastAttempt ? 'building' : settledState, activeAttempt, lastAttempt },
    artifact: { state: activeEpoch ? epochState : 'missing', activeEpoch, currentSourceRevision: revision },
  };
}
