import { ClientError, type Diagnostic, type Refusal } from '../../../client/browser.ts';

/** A query rejects with the server's refusal or, when no server answered, with a `ClientError`. */
export function failureOf(error: Refusal | Error | null): Diagnostic | undefined {
  if (error instanceof ClientError) return error.diagnostic;
  if (error instanceof Error) throw error;
  return error?.diagnostic;
}
