import type { AppOutcome } from '../../../generated/types.ts';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { ProtocolSession } from '../protocol/session.ts';
import { sizeProblem } from './limits.ts';

/** The tool call that an App opens with. */
export interface OpeningCall {
  readonly input: Fields;
  /** Never rejects. */
  readonly outcome: Promise<AppOutcome>;
  /** Whether it runs on when a page goes, because the next page will want its outcome. */
  readonly shared: boolean;
  cancel(): void;
}

function failed(text: string): AppOutcome {
  return { status: 'result', result: { content: [{ type: 'text', text }], isError: true } };
}

export function outcomeOf(result: Fields): AppOutcome {
  const problem = sizeProblem('The tool ran, but its result', result);
  return problem ? failed(problem) : { status: 'result', result };
}

export function endedCall(input: Fields, outcome: AppOutcome): OpeningCall {
  return { input, outcome: Promise.resolve(outcome), shared: false, cancel: () => undefined };
}

export const cancelledByUser: AppOutcome = { status: 'cancelled', reason: 'The user cancelled the call.' };

export function startCall(
  session: ProtocolSession,
  name: string,
  input: Fields,
  shared = false,
): OpeningCall {
  const controller = new AbortController();
  const { signal } = controller;
  const outcome = session.request('tools/call', { name, arguments: input }, { signal }).then(
    ({ result, error }) =>
      error ? failed(String(fields(error).message).slice(0, 4096)) : outcomeOf(fields(result)),
    (error: unknown) => (signal.aborted ? cancelledByUser : failed(errorMessage(error))),
  );
  return { input, outcome, shared, cancel: () => controller.abort() };
}
