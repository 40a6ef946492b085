import type { BuildAttempt, Epoch, ProjectStatus } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';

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

export function reportBuildStart(reporter: Reporter, attempt: BuildAttempt, paths: readonly string[]): void {
  reporter.event({ type: 'build.started', payload: { attempt } });
  const summary = paths.length > 0 ? `Building after a change to ${paths.join(', ')}` : 'Building';
  const details = { attemptId: attempt.id };
  reporter.log({ producer: 'build', kind: 'started', level: 'debug', summary, details });
}

export function reportBuildEnd(
  reporter: Reporter,
  attempt: BuildAttempt,
  status: ProjectStatus,
  published: boolean,
): void {
  const epoch = attempt.result?.epoch;
  const durationMs = Date.parse(attempt.completedAt ?? attempt.startedAt) - Date.parse(attempt.startedAt);
  for (const { code, severity, message, sourcePath, line } of attempt.diagnostics) {
    const summary = `${code} ${message}`;
    const details = { code, sourcePath, line };
    reporter.log({ producer: 'diagnostic', kind: 'reported', level: severity, summary, details });
  }
  reporter.event({ type: 'source.status', payload: status.source });
  const details = { attemptId: attempt.id, durationMs };
  if (!epoch) {
    const errors = attempt.diagnostics.filter(({ severity }) => severity === 'error');
    const summary = `Build failed: ${errors.map(({ code, sourcePath }) => `${code} ${sourcePath ?? ''}`.trim()).join(', ')}`;
    reporter.event({ type: 'build.failed', payload: { attempt } });
    reporter.log({ producer: 'build', kind: 'failed', level: 'error', summary, details });
    reporter.trace({
      source: 'diagnostic',
      kind: 'diagnostic.build.failed',
      summary,
      status: 'error',
      durationMs,
      correlation: {},
      href: '/problems',
    });
  } else {
    if (published) reporter.event({ type: 'artifact.available', epochId: epoch.id, payload: { epoch } });
    const [kind, summary] = published
      ? ['published', `Published ${epoch.id}`]
      : ['unchanged', 'The build changed no file'];
    reporter.log({
      producer: 'build',
      kind,
      level: 'info',
      summary,
      context: { epochId: epoch.id },
      details,
    });
  }
  const { artifact } = status;
  reporter.event({ type: 'artifact.status', epochId: artifact.activeEpoch?.id, payload: artifact });
}
