import { request as httpRequest, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';

const bodilessStatuses = new Set([204, 205, 304]);

/** Node's own `fetch` is slow to start, and gives up on a long invocation or a quiet stream after 300 s. */
export async function nodeFetch(request: Request): Promise<Response> {
  const { url, method, signal } = request;
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const message = await new Promise<IncomingMessage>((resolve, reject) => {
    // No pool: a kept connection may belong to a server that has since stopped.
    const outgoing = httpRequest(url, {
      method,
      signal,
      headers: Object.fromEntries(request.headers),
      agent: false,
    });
    outgoing.on('response', resolve).on('error', reject).end(body);
    // A request's signal follows the caller's only while the request is reachable.
    outgoing.on('close', () => request);
  });
  const status = message.statusCode ?? 500;
  const headers = Object.entries(message.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  const isEmpty = bodilessStatuses.has(status);
  if (isEmpty) message.resume();
  return new Response(isEmpty ? null : Readable.toWeb(message), { status, headers });
}
