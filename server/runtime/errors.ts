import type { DiagnosticCode } from '../../generated/codes.ts';
import type { InputIssue } from './worker-contract.ts';

/** What a route returned cannot become a document, or breaks a limit or its `resultSchema`. */
export class InvalidResult extends Error {
  override readonly name = 'InvalidResult';
}

export class InvalidInput extends Error {
  override readonly name = 'InvalidInput';
  readonly issues: readonly InputIssue[];

  constructor(issues: readonly InputIssue[]) {
    super(`Invalid input: ${describeIssues(issues)}`);
    this.issues = issues;
  }
}

export function describeIssues(issues: readonly InputIssue[]): string {
  return issues
    .map(({ pointer, message }) => (pointer ? `${pointer.slice(1)}: ${message}` : message))
    .join('; ');
}

/** A route may throw anything at all. */
export function messageOf(thrown: unknown): string {
  if (typeof thrown === 'string') return thrown;
  if (thrown instanceof Error) return String(thrown.message || thrown.name);
  return process.getBuiltinModule('node:util').inspect(thrown);
}

/** A refusal by a part of the context, such as `state` or `ask()`. A handler tells them apart by `code`. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  readonly code: DiagnosticCode;

  constructor(code: DiagnosticCode, message: string, options?: ErrorOptions) {
    super(`${message} (${code})`, options);
    this.code = code;
  }
}
