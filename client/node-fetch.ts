import { Readable } from 'node:stream';
import { send } from './node-http.ts';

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
