import createOperations, { type ClientMethod, type Client as Operations } from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import { credentials, type Endpoint, isServerAnswer, noAnswer, strangeAnswer } from './endpoint.ts';
import { chunksOf } from './frames.ts';
import { streamMethod } from './stream.ts';
import type { AnyStream, StreamMethod } from './stream-types.ts';

export type Fetch = (request: Request) => Promise<Response>;

type HttpMethod = Exclude<keyof paths[keyof paths], 'parameters'>;

/** The operations that answer 202 at once when the body has `stream`, as they are for one choice of it. */
type When<Choice, Status extends 200 | 202> = {
  [Path in keyof paths as paths[Path] extends { post: { responses: Record<200 | 202, unknown> } }
    ? Path
    : never]: paths[Path] extends { post: infer Post extends { responses: object } }
    ? Record<
        HttpMethod,
        Omit<Post, 'responses'> & {
          requestBody: { content: { 'application/json': Choice } };
          responses: Omit<Post['responses'], Exclude<200 | 202, Status>>;
        }
      >
    : never;
};

type Post<Paths extends Record<string, Record<HttpMethod, object>>> = ClientMethod<
  Paths,
  'post',
  `${string}/${string}`
>;

export interface Client extends Operations<paths> {
  /** Without `stream` in its body, a run is typed as finished, and with it as running. */
  POST: Post<When<{ stream?: false }, 200>> & Post<When<{ stream: true }, 202>> & Operations<paths>['POST'];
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
