import createOperations, { type Client as Operations } from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import { credentials, type Endpoint, isServerAnswer, noAnswer, strangeAnswer } from './endpoint.ts';
import { chunksOf } from './frames.ts';
import { streamMethod } from './stream.ts';
import type { AnyStream, StreamMethod } from './stream-types.ts';

export type Fetch = (request: Request) => Promise<Response>;

export interface Client extends Operations<paths> {
  /** Follows an SSE or NDJSON operation, and resumes from its cursor when the connection drops. */
  stream: StreamMethod;
}

/** Rejects with a `ClientError` unless the answer is a success or a refusal, so that `error` keeps its type. */
export function expectingServer(send: Fetch): Fetch {
  return async (request) => {
    const response = await send(request).catch((cause: unknown) => {
      request.signal.throwIfAborted();
      throw noAnswer(request, cause);
    });
    if (isServerAnswer(response.status, response.headers.get('content-type'))) return response;
    await response.body?.cancel();
    throw strangeAnswer(request.url, response.status);
  };
}

/** A request that is made from a path alone, and goes to the endpoint with its credentials. */
function requestAt(locate: () => Endpoint): typeof Request {
  // Not a subclass: openapi-fetch tests what a middleware returns with `instanceof` this.
  return new Proxy(Request, {
    construct(_, [path, init]): Request {
      const endpoint = locate();
      const request = new Request(`${new URL(endpoint.url).origin}${path}`, init);
      for (const [name, value] of Object.entries(credentials(endpoint))) request.headers.set(name, value);
      return request;
    },
  });
}

/** `locate` is asked before each request, so a client can outlive a server process. */
export function clientFor(locate: () => Endpoint, send: Fetch): Client {
  const fetch = expectingServer(send);
  return {
    ...createOperations<paths>({ Request: requestAt(locate), fetch }),
    stream: streamMethod(locate, async (endpoint, path, options) => {
      const operations = createOperations<AnyStream>({ Request: requestAt(() => endpoint), fetch });
      const { error, response } = await operations.GET(path, { ...options, parseAs: 'stream' });
      if (error) return { refused: { error, response } };
      return { type: response.headers.get('content-type') ?? '', chunks: chunksOf(response) };
    }),
  };
}
