import type { Diagnostic, Refusal } from '../generated/types.ts';
import { clientDiagnostic } from './client-error.ts';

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
