import type { BuildAttempt, ProjectStatus } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';

export function reportBuildStart(reporter: Reporter, attempt: BuildAttempt, paths: readonly string[]): void {
  reporter.event({ type: 'build.started', payload: { attempt } });
  const summary = paths.length > 0 ? `Building after a change to ${paths.join(', ')}` : 'Building';
  reporter.log({
    producer: 'build',
    kind: 'started',
    level: 'debug',
    summary,
    details: { attemptId: attempt.id },
  });
}

export function reportBuildEnd(
  reporter: Reporter,
  attempt: BuildAttempt,
  status: ProjectStatus,
  published: boolean,
): void {
  const epoch = attempt.result?.epoch;
  const durationMs = Date.parse(attempt.completedAt ?? attempt.startedAt) - Date.parse(attempt.startedAt);
  const details = { attemptId: attempt.id, durationMs };
  for (const { code, severity, message, sourcePath, line } of attempt.diagnostics) {
    const summary = `${code} ${message}`;
    reporter.log({
      producer: 'diagnostic',
      kind: 'reported',
      level: severity,
      summary,
      details: { code, sourcePath, line },
    });
  }
  reporter.event({ type: 'source.status', payload: status.source });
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
  reporter.event({
    type: 'artifact.status',
    epochId: status.artifact.activeEpoch?.id,
    payload: status.artifact,
  });
}
