import { codes, type DiagnosticCode } from '../../../generated/codes.ts';
import type { Diagnostic } from '../../../generated/types.ts';

export type DiagnosticDetail = Partial<Omit<Diagnostic, 'code' | 'message'>>;

/** The catalog supplies the severity and the recovery, unless the caller knows better ones. */
export function diagnostic(code: DiagnosticCode, message: string, detail: DiagnosticDetail = {}): Diagnostic {
  const { severity, recovery } = codes[code];
  return { code, severity, message, recovery, ...detail };
}

/** Stops an operation for a reason that the user can act on. Over HTTP it becomes a refusal. */
export class DiagnosticError extends Error {
  override readonly name = 'DiagnosticError';
  readonly code: DiagnosticCode;
  readonly diagnostic: Diagnostic;
  readonly status: number | undefined;

  constructor(code: DiagnosticCode, message: string, detail: DiagnosticDetail & { status?: number } = {}) {
    super(message);
    const { status = codes[code].status[0], ...rest } = detail;
    this.code = code;
    this.diagnostic = diagnostic(code, message, rest);
    this.status = status;
  }
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
