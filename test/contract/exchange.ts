import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';
import split2 from 'split2';
import { expect } from 'vitest';
import { codes } from '../../generated/codes.ts';
import type { Call } from './calls.ts';
import { type Operation, responseFault } from './spec.ts';

export const isStream = (type: string) => ['text/event-stream', 'application/x-ndjson'].includes(type);

function collectFrames(response, type: string) {
  const frames: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => frames.push(data) });
  response.setEncoding('utf8');
  if (type === 'text/event-stream') response.on('data', (chunk) => parser.feed(chunk));
  else response.pipe(split2()).on('data', (line) => line && frames.push(line));
  return frames;
}

/**
 * Sends one request as given, without the client, and holds the answer to the spec. A header that is
 * undefined is left out. A stream stays open, collecting `frames`, until `close` checks them.
 */
export async function exchange(url: string, operation: Operation, call: Call, headers, rawBody?: string) {
  const given = (place) =>
    operation.parameters
      .filter((each) => each.in === place && each.name in call.parameters)
      .map(({ name }) => [name, call.parameters[name]]);
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(call.parameters[name]));
  const payload = rawBody ?? JSON.stringify(call.body);
  const sent = {
    ...(payload !== undefined && { 'content-type': 'application/json' }),
    ...Object.fromEntries(given('header')),
    ...headers,
  };
  const outgoing = request(new URL(`${path}?${new URLSearchParams(given('query'))}`, url), {
    method: operation.method,
    headers: Object.fromEntries(Object.entries(sent).filter(([, value]) => value !== undefined)),
  });
  // A server may refuse, and hang up, before it has read the whole body.
  outgoing.on('error', () => {});
  const [response] = await once(outgoing.end(payload), 'response');

  const status = response.statusCode;
  const type = response.headers['content-type']?.split(';')[0];
  const frames = isStream(type) ? collectFrames(response, type) : undefined;
  const content = frames ? '' : await text(response);
  const label = `${operation.id} answered ${status} ${content.slice(0, 2000)}`;
  expect(status, label).toBeLessThan(500);
  expect(Object.keys(operation.responses), label).toContain(String(status));

  const declared = operation.responses[status].content;
  if (declared) expect(Object.keys(declared), label).toContain(type);
  else expect(content, label).toBe('');
  const schema = declared?.[type].schema;
  const body = type === 'application/json' ? JSON.parse(content) : undefined;
  if (body !== undefined) expect(responseFault(schema, body), label).toBeUndefined();
  const code = status >= 400 ? body.diagnostic.code : undefined;
  if (code) expect(codes[code]?.status, label).toContain(status);

  const close = () => {
    if (!frames) return;
    response.destroy();
    for (const frame of frames) {
      expect(responseFault(schema, JSON.parse(frame)), `${operation.id} sent ${frame}`).toBeUndefined();
    }
  };
  return { status, code, body, headers: response.headers, label, frames, close };
}

/** `exchange` with the Origin and token that a tool or a hook sends, unless `headers` say otherwise. Streams are closed at once. */
export function caller({ url, token, receiptToken }) {
  const usual = ({ schemes }: Operation) =>
    schemes.includes('receiptToken')
      ? { authorization: `Bearer ${receiptToken}` }
      : { origin: url, 'x-agent-bundle-session': token };
  const open = (operation: Operation, call: Call, headers = {}, rawBody?: string) =>
    exchange(url, operation, call, { ...usual(operation), ...headers }, rawBody);
  const send: typeof open = async (...request) => {
    const answer = await open(...request);
    answer.close();
    return answer;
  };
  return { open, send };
}
