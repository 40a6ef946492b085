import { ClientError, type Diagnostic, type Refusal } from '../../../client/browser.ts';

export interface Answer<Data> {
  data?: Data;
  failure?: Diagnostic;
}

/** A refusal and a server that has gone are both a `failure`. */
export async function answerOf<Data>(
  request: Promise<{ data?: Data; error?: Refusal }>,
): Promise<Answer<Data>> {
  try {
    const { data, error } = await request;
    return error ? { failure: error.diagnostic } : { data };
  } catch (error) {
    if (error instanceof ClientError) return { failure: error.diagnostic };
    throw error;
  }
}
