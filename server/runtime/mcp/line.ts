import type { InputRequest, ServerContext } from '@modelcontextprotocol/server';

/** The way from one running route back to its client. Each revision, and a task, has its own. */
export interface Line {
  /** Aborts when the client gives the call up. */
  readonly signal: AbortSignal;
  /** The request that the client is waiting on, to which progress and logs belong. */
  request(): ServerContext['mcpReq'] | undefined;
  /** Resolves with the client's answer, unchecked. One at a time. */
  put(question: InputRequest, signal: AbortSignal): Promise<unknown>;
}

/** The route's own limit on a question is the one that counts. */
const never = 2 ** 31 - 1;

/** Before 2026-07-28 a server sends requests of its own, while the client's stays open. */
export function directLine({ mcpReq }: ServerContext): Line {
  return {
    signal: mcpReq.signal,
    request: () => mcpReq,
    put: (question, signal) => mcpReq.send(question, { signal, timeout: never }),
  };
}
