import {
  type InputRequest,
  type InputRequiredResult,
  ProtocolError,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Line } from './line.ts';
import { errorCodes } from './projection.ts';

/** Serves the first request of a call with `run`, and each later one with what that run does next. */
export type RoundTrips<Result> = (
  routeId: string,
  context: ServerContext,
  run: (line: Line) => Promise<Result>,
) => Promise<Result | InputRequiredResult>;

const maxWaiting = 64;
const key = 'answer';

/** One run of a route, over as many requests as it has questions, and one more. */
class Call<Result> implements Line {
  readonly routeId: string;
  readonly #stop = new AbortController();
  readonly #run: (line: Line) => Promise<Result>;
  #result: Promise<Result> | undefined;
  #open: { readonly request: ServerContext['mcpReq']; ask(question: InputRequest): void } | undefined;
  #asked: { readonly question: InputRequest; answer(reply: unknown): void } | undefined;

  constructor(routeId: string, run: (line: Line) => Promise<Result>) {
    this.routeId = routeId;
    this.#run = run;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  readonly abort = (): void => this.#stop.abort();

  request(): ServerContext['mcpReq'] | undefined {
    return this.#open?.request;
  }

  put(question: InputRequest): Promise<unknown> {
    return new Promise((answer) => {
      this.#asked = { question, answer };
      this.#open?.ask(question);
    });
  }

  /** Lets the route go on, until it ends or asks. A request that lacks the answer gets the question again. */
  async advance(request: ServerContext['mcpReq']): Promise<{ result: Result } | { question: InputRequest }> {
    const reply = request.inputResponses?.[key];
    if (this.#asked && reply === undefined) return { question: this.#asked.question };
    if (request.signal.aborted) this.abort();
    request.signal.addEventListener('abort', this.abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#open = { request, ask: (question) => resolve({ question }) };
        this.#asked?.answer(reply);
        this.#asked = undefined;
        this.#result ??= this.#run(this);
        this.#result.then((result) => resolve({ result }), reject);
      });
    } finally {
      this.#open = undefined;
      request.signal.removeEventListener('abort', this.abort);
    }
  }
}

/**
 * From 2026-07-28 a question ends the request, and the client sends that again with the answer. To run the handler again
 * would repeat what it did before it asked. So it waits in this process, and `requestState` names it.
 */
export function createRoundTrips<Result>(): RoundTrips<Result> {
  const waiting = new Map<unknown, Call<Result>>();

  function take(state: unknown, routeId: string): Call<Result> {
    const call = waiting.get(state);
    if (call?.routeId !== routeId) {
      const message =
        'The call that asked this question no longer waits: it has had its answer, or its server was restarted. What it did before it asked has been done. (AB4543)';
      throw new ProtocolError(errorCodes.invalidParams, message, { reason: 'invalid_request_state' });
    }
    waiting.delete(state);
    return call;
  }

  function keep(call: Call<Result>): string {
    const state = crypto.randomUUID();
    waiting.set(state, call);
    // A client does not say when it drops a question, so the oldest makes way.
    for (const [oldest, dropped] of waiting) {
      if (waiting.size <= maxWaiting) break;
      waiting.delete(oldest);
      dropped.abort();
    }
    return state;
  }

  return async (routeId, { mcpReq }, run) => {
    const state = mcpReq.requestState();
    const call = state === undefined ? new Call(routeId, run) : take(state, routeId);
    const next = await call.advance(mcpReq);
    if ('result' in next) return next.result;
    return {
      resultType: 'input_required',
      inputRequests: { [key]: next.question },
      requestState: keep(call),
    };
  };
}
