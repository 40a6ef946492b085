import type { Application, Diagnostic, ProjectStatus } from '../../../client/browser.ts';
import { diagnosticKey } from '../../shared/diagnostics/text.ts';
import { byName } from '../../ui/text.ts';

const severities: Diagnostic['severity'][] = ['error', 'warning', 'info'];

/** What the last build and the run checks found, and what is wrong with the fixtures: each once, the gravest first. */
export function problemsOf(
  status: ProjectStatus | undefined,
  application?: Application,
  ran: readonly Diagnostic[] = [],
): Diagnostic[] {
  if (!status) return [];
  const all = [
    ...status.source.diagnostics,
    ...(status.build.lastAttempt?.diagnostics ?? []),
    ...(application?.diagnostics ?? []),
    ...ran,
  ];
  const distinct = [...new Map(all.map((diagnostic) => [diagnosticKey(diagnostic), diagnostic])).values()];
  return severities.flatMap((severity) => distinct.filter((diagnostic) => diagnostic.severity === severity));
}

export interface ProblemGroup {
  severity: Diagnostic['severity'];
  /** Absent for problems of the whole project. */
  file: string | undefined;
  problems: Diagnostic[];
}

/** By severity, then by file, then down the file. */
export function groupProblems(problems: readonly Diagnostic[]): ProblemGroup[] {
  return severities.flatMap((severity) => {
    const sorted = problems
      .filter((problem) => problem.severity === severity)
      .sort(
        (a, b) =>
          byName(a.sourcePath ?? '', b.sourcePath ?? '') ||
          (a.line ?? 0) - (b.line ?? 0) ||
          (a.column ?? 0) - (b.column ?? 0),
      );
    const files = Map.groupBy(sorted, ({ sourcePath }) => sourcePath);
    return [...files].map(([file, own]) => ({ severity, file, problems: own }));
  });
}
