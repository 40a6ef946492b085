import { Agent, type IncomingMessage, type RequestOptions, request } from 'node:http';
import { Readable } from 'node:stream';
import { isRepeatable, isReset } from './endpoint.ts';

const keeper = new Agent({ keepAlive: true });

/**
 * Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s.
 *
 * A kept connection may have been closed by the server, and that cannot be told from a reset after the request
 * arrived. So only a request that may be sent twice uses one, and any other gets a connection of its own.
 */
export function send(url: string, options: RequestOptions, body?: string | Buffer): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent: isRepeatable(options.method) && keeper, ...options });
    let isAnswered = false;
    sent.on('response', (message) => {
      isAnswered = true;
      resolve(message);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => {
      if (sent.reusedSocket && !isAnswered && isReset(error))
        resolve(send(url, { ...options, agent: false }, body));
      else reject(error);
    });
    sent.end(body);
  });
}

const bodilessStatuses = new Set([204, 205, 304]);

export async function nodeFetch(request: Request): Promise<Response> {
  const { url, method, signal } = request;
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const message = await send(url, { method, signal, headers: Object.fromEntries(request.headers) }, body);
  // A request's signal follows the caller's only while the request is reachable.
  message.on('close', () => request);
  const status = message.statusCode ?? 500;
  const headers = Object.entries(message.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  const isEmpty = bodilessStatuses.has(status);
  if (isEmpty) message.resume();
  return new Response(isEmpty ? null : Readable.toWeb(message), { status, headers });
}
