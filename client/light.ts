// For commands that must start fast. openapi-fetch needs `Headers`, whose first use makes Node load all of
// undici. That would add about a third to `agent-bundle invoke` with a running server.
import type { IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  type ClientPathsWithMethod,
  createQuerySerializer,
  defaultPathSerializer,
  type MethodResponse,
  type ParamsOption,
  type RequestBodyOption,
} from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import type { Refusal } from '../generated/types.ts';
import type { Client } from './client.ts';
import { credentials, type Endpoint, isServerAnswer, noAnswer, strangeAnswer } from './endpoint.ts';
import { confirmRunning, lockedEndpoint } from './lock.ts';
import { send } from './node-http.ts';
import { streamMethod } from './stream.ts';
import type { StreamMethod } from './stream-types.ts';

type Options<Operation> = ParamsOption<Operation> & RequestBodyOption<Operation> & { signal?: AbortSignal };

type Method<Name extends 'get' | 'post'> = <Path extends ClientPathsWithMethod<Client, Name>>(
  path: Path,
  ...options: Record<string, never> extends Options<paths[Path][Name]>
    ? [Options<paths[Path][Name]>?]
    : [Options<paths[Path][Name]>]
) => Promise<{ data: MethodResponse<Client, Name, Path>; error?: never } | { data?: never; error: Refusal }>;

/** A `Client` for JSON and streams, without `response`, header parameters or middleware. */
export interface LightClient {
  GET: Method<'get'>;
  POST: Method<'post'>;
  stream: StreamMethod<{ error: Refusal }>;
}

interface Call {
  params?: { path?: Record<string, unknown>; query?: Record<string, unknown> };
  body?: unknown;
  signal?: AbortSignal;
}

const serializeQuery = createQuerySerializer();

async function call(
  endpoint: Endpoint,
  method: string,
  path: string,
  { params, body, signal }: Call,
): Promise<Answer> {
  const url = new URL(defaultPathSerializer(path, params?.path ?? {}), endpoint.url);
  url.search = serializeQuery(params?.query ?? {});
  const headers = {
    ...credentials(endpoint),
    ...(body !== undefined && { 'content-type': 'application/json' }),
  };
  const lost = (cause: unknown): never => {
    signal?.throwIfAborted();
    throw noAnswer({ url: endpoint.url, method }, cause);
  };
  const chunks = await send(url.href, { method, headers, signal }, JSON.stringify(body)).catch(lost);
  const { statusCode = 500 } = chunks;
  const type = chunks.headers['content-type'] ?? '';
  if (!isServerAnswer(statusCode, type)) {
    chunks.destroy();
    throw strangeAnswer(endpoint.url, statusCode);
  }
  const read = (): Promise<string> => text(chunks).catch(lost);
  return statusCode < 300 ? { type, chunks, read } : { refused: { error: JSON.parse(await read()) } };
}

type Answer =
  { refused: { error: Refusal } } | { type: string; chunks: IncomingMessage; read(): Promise<string> };

function methodFor<Name extends 'get' | 'post'>(name: Name, locate: () => Endpoint): Method<Name> {
  return async (path: string, options: Call = {}) => {
    const answer = await call(locate(), name, path, options);
    if ('refused' in answer) return answer.refused;
    const content = await answer.read();
    return { data: content ? JSON.parse(content) : undefined };
  };
}

/** As `connect` from the public entry. */
export async function connectLight(options: { root: string }): Promise<LightClient> {
  const root = resolve(options.root);
  const locate = (): Endpoint => lockedEndpoint(root);
  const client: LightClient = {
    GET: methodFor('get', locate),
    POST: methodFor('post', locate),
    stream: streamMethod(locate, (endpoint, path, init) => call(endpoint, 'get', path, init)),
  };
  await confirmRunning(root, (signal) => client.GET('/api/project/session', { signal }));
  return client;
}
