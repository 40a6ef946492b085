import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from './diagnostic.ts';

/** The diagnostic for whatever stopped an operation: its own, the file system's, or a fault of ours. */
export function failureDiagnostic(error: unknown): Diagnostic {
  if (error instanceof DiagnosticError) return error.diagnostic;
  if (error instanceof Error && 'syscall' in error) return diagnostic('AB4900', error.message);
  const recovery = 'This is a fault in agent-bundle. Report it with this message.';
  return diagnostic('AB8007', errorMessage(error), { recovery });
}
