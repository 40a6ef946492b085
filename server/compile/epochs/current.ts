import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';

/** Throws if the source has these errors, so that the last good build does not answer in its place. */
export function requireBuilt([first]: readonly Diagnostic[], recovery = "Fix the build's errors."): void {
  if (!first) return;
  const { code, message, sourcePath, line, column, frame } = first;
  const why = `The source does not build, and the last good build has old code. ${code} ${message}`;
  throw new DiagnosticError('AB8257', why, { sourcePath, line, column, frame, recovery });
}

/** Leases the build of the source as it has been saved, or throws why there is none. */
export async function leaseCurrent(project: Project, recovery?: string): Promise<EpochLease> {
  requireBuilt(await project.current(), recovery);
  const lease = project.lease();
  if (lease) return lease;
  const message = 'No build has succeeded yet, so there is nothing to run.';
  throw new DiagnosticError('AB8232', message, recovery ? { recovery } : {});
}
