import { codes, type DiagnosticCode } from '../generated/codes.ts';
import type { Diagnostic, Refusal } from '../generated/types.ts';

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

/** A refusal as an error, for a caller that cannot go on without the answer. */
export class Refused extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

/** The data of an answer or a stream's item. */
export function accepted<Data>({ data, error }: { data?: Data; error?: Refusal }): Data {
  if (data !== undefined) return data;
  throw new Refused(error?.diagnostic ?? clientDiagnostic('AB8007', 'The server sent an empty answer.'));
}
