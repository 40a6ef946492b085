import createOperations, { type Client as Operations } from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import { ClientError } from './client-error.ts';
import { streamMethod } from './stream.ts';
import type { AnyStream, StreamMethod } from './stream-types.ts';

export type Fetch = (request: Request) => Promise<Response>;

/** One server process. Each start makes a new token. */
export interface Endpoint {
  url: string;
  token: string;
}

export interface Client extends Operations<paths> {
  /** Follows an SSE or NDJSON operation, and resumes from its cursor when the connection drops. */
  stream: StreamMethod;
}

/** Rejects with a `ClientError` unless the answer is a success or a refusal, so that `error` keeps its type. */
export function expectingServer(send: Fetch): Fetch {
  return async (request) => {
    const { origin } = new URL(request.url);
    const response = await send(request).catch((cause: unknown) => {
      request.signal.throwIfAborted();
      throw new ClientError('DEV_SERVER_UNREACHABLE', `No server answers at ${origin}.`, { cause });
    });
    if (response.ok || response.headers.get('content-type')?.startsWith('application/json')) return response;
    await response.body?.cancel();
    const message = `What answers at ${origin} is not the development server.`;
    throw new ClientError('DEV_SERVER_UNREACHABLE', message, { status: response.status });
  };
}

/** A request that is made from a path alone, and goes to the endpoint with its credentials. */
function requestAt(locate: () => Endpoint): typeof Request {
  // Not a subclass: openapi-fetch tests what a middleware returns with `instanceof` this.
  return new Proxy(Request, {
    construct(_, [path, init]): Request {
      const { url, token } = locate();
      const { origin } = new URL(url);
      const request = new Request(`${origin}${path}`, init);
      // A browser drops this Origin and sends its own.
      request.headers.set('origin', origin);
      request.headers.set('x-agent-bundle-session', token);
      return request;
    },
  });
}

/** `locate` is asked before each request, so a client can outlive a server process. */
export function clientFor(locate: () => Endpoint, send: Fetch): Client {
  const fetch = expectingServer(send);
  return {
    ...createOperations<paths>({ Request: requestAt(locate), fetch }),
    stream: streamMethod(() => {
      const endpoint = locate();
      const operations = createOperations<AnyStream>({ Request: requestAt(() => endpoint), fetch });
      return { instance: endpoint.token, operations };
    }),
  };
}
