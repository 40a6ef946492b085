import { ClientError, type Diagnostic, type Refusal } from '../../client/browser.ts';

export type Answer<Data> = { data: Data; failure?: undefined } | { data?: undefined; failure: Diagnostic };

/** A refusal and a server that has gone are both a `failure`. */
export async function answerOf<Data>(
  request: Promise<{ data: Data; error?: never } | { data?: never; error: Refusal }>,
): Promise<Answer<Data>> {
  try {
    const answer = await request;
    return answer.error ? { failure: answer.error.diagnostic } : { data: answer.data };
  } catch (error) {
    if (error instanceof ClientError) return { failure: error.diagnostic };
    throw error;
  }
}
