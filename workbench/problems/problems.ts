import type { Diagnostic, ProjectStatus } from '../../client/browser.ts';

const severities: Diagnostic['severity'][] = ['error', 'warning', 'info'];

export function placeOf({ sourcePath, line, column }: Diagnostic): string | undefined {
  return sourcePath && [sourcePath, line, line && column].filter(Boolean).join(':');
}

export function diagnosticKey(diagnostic: Diagnostic): string {
  return JSON.stringify([
    diagnostic.code,
    diagnostic.message,
    placeOf(diagnostic),
    diagnostic.pointer,
    diagnostic.hosts,
  ]);
}

/** What the last build found, each once, the gravest first. */
export function problemsOf(status: ProjectStatus | undefined): Diagnostic[] {
  if (!status) return [];
  const all = [...status.source.diagnostics, ...(status.build.lastAttempt?.diagnostics ?? [])];
  const distinct = [...new Map(all.map((diagnostic) => [diagnosticKey(diagnostic), diagnostic])).values()];
  return severities.flatMap((severity) => distinct.filter((diagnostic) => diagnostic.severity === severity));
}
