import type { DiagnosticCode } from '../../../generated/codes.ts';

/** A refusal by `provider()` or `state`. A handler tells them apart by `code`. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  readonly code: DiagnosticCode;

  constructor(code: DiagnosticCode, message: string, options?: ErrorOptions) {
    super(`${message} (${code})`, options);
    this.code = code;
  }
}
