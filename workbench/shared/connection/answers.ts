import { Refused } from '../../../client/accepted.ts';
import { ClientError, type Diagnostic, type Refusal } from '../../../client/browser.ts';

/** A request fails with the server's refusal or, when no server answered, with a `ClientError`. */
export type Fault = Refusal | Error | Diagnostic | null | undefined;

/** Any other error is a bug of the page, and is thrown again. */
export function failureOf(fault: Fault): Diagnostic | undefined {
  if (fault instanceof ClientError || fault instanceof Refused) return fault.diagnostic;
  if (fault instanceof Error) throw fault;
  return fault && 'diagnostic' in fault ? fault.diagnostic : (fault ?? undefined);
}

export interface Answer<Data> {
  data?: Data;
  failure?: Diagnostic;
}

/** A refusal and a server that has gone are both a `failure`. */
export function answerOf<Data>(request: Promise<{ data?: Data; error?: Refusal }>): Promise<Answer<Data>> {
  return request.then(
    ({ data, error }) => (error ? { failure: error.diagnostic } : { data }),
    (error: Error) => ({ failure: failureOf(error) }),
  );
}

/** For steps that depend on each other: a refusal is thrown, as an error that `failureOf` reads. */
export async function dataOf<Data>(request: Promise<{ data?: Data; error?: Refusal }>): Promise<Data> {
  const { data, error } = await request;
  if (error) throw new Refused(error.diagnostic);
  if (data === undefined) throw new Error('The server answered with no body.');
  return data;
}

interface Mutation {
  submittedAt: number;
  isPending: boolean;
  error: Fault;
}

/** The one that was sent last, whose failure is the one to show. */
export const latestOf = (...mutations: Mutation[]): Mutation =>
  mutations.reduce((last, next) => (next.submittedAt > last.submittedAt ? next : last));
