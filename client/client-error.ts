import { codes, type DiagnosticCode } from '../generated/codes.ts';
import type { Diagnostic } from '../generated/types.ts';

export function clientDiagnostic(code: DiagnosticCode, message: string): Diagnostic {
  const { severity, recovery } = codes[code];
  return { code, severity, message, recovery };
}

/** There was no server to ask. What a server refuses is an `error` value, and is never thrown. */
export class ClientError extends Error {
  override readonly name = 'ClientError';
  readonly code: DiagnosticCode;
  readonly diagnostic: Diagnostic;
  /** The HTTP status, when something other than the server answered. */
  readonly status: number | undefined;

  constructor(code: DiagnosticCode, message: string, options: ErrorOptions & { status?: number } = {}) {
    super(message, options);
    this.code = code;
    this.diagnostic = clientDiagnostic(code, message);
    this.status = options.status;
  }
}
