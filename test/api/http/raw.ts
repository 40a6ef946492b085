import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';

export interface RawRequest {
  method?: string;
  /** An undefined value leaves the header out. */
  headers?: Record<string, string | undefined>;
  body?: string | Buffer;
}

/** Sends exactly these headers and this path, which `fetch` would not, and resolves at the response's head. */
export async function open(url: string, path: string, { method, headers = {}, body }: RawRequest = {}) {
  const sent = Object.entries({ host: new URL(url).host, ...headers }).filter(
    ([, value]) => value !== undefined,
  );
  const outgoing = request(url, {
    method,
    path,
    headers: Object.fromEntries(sent),
    setHost: false,
    agent: false,
  });
  const [response] = await once(outgoing.end(body), 'response');
  outgoing.on('error', () => {});
  return response as IncomingMessage;
}

/** The whole response. A stream is closed at once, and has no body. */
export async function send(url: string, path: string, options: RawRequest = {}) {
  const response = await open(url, path, options);
  const { statusCode: status, headers } = response;
  const isStream = /event-stream|ndjson/.test(headers['content-type'] ?? '');
  const body = isStream ? '' : await text(response);
  response.destroy();
  const json = body && headers['content-type']?.startsWith('application/json') ? JSON.parse(body) : undefined;
  return { status, headers, body, json, outcome: [status, json?.diagnostic?.code].join(' ').trim() };
}

export function post(url: string, path: string, headers: RawRequest['headers'], body: unknown) {
  const json = { 'content-type': 'application/json', ...headers };
  return send(url, path, { method: 'POST', headers: json, body: JSON.stringify(body) });
}

export function sendBytes(url: string, bytes: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(bytes);
  return text(socket);
}
