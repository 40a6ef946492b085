import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { CLIENT_INFO_META_KEY, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { fields } from '../../base/json.ts';
import {
  cancellation,
  type Frame,
  isId,
  metaOf,
  type RequestFrame,
  type RequestId,
  withParams,
} from '../../base/jsonrpc/frames.ts';
import { answerJson, refuseRpc, writeStreamed } from './http-answer.ts';
import type { Requester } from './launch.ts';
import type { Exchange, OpenSession, SessionRegistry } from './registry.ts';
import { subscriptionKey } from './setup.ts';

const supported = ['2026-07-28'];
const headerMismatch = -32020;
const errorStatuses = new Map<unknown, number>([
  [ProtocolErrorCode.MethodNotFound, 404],
  [ProtocolErrorCode.UnsupportedProtocolVersion, 400],
  [ProtocolErrorCode.MissingRequiredClientCapability, 400],
]);
const namingFields = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

interface Asked {
  readonly request: RequestFrame;
  readonly sent: RequestFrame;
  readonly response: ServerResponse;
}

interface Shared {
  readonly session: OpenSession;
  /** By the id that the server was sent. */
  readonly asked: Map<RequestId, Asked>;
}

/** The SDK's classifier compares the headers that are there, and leaves these checks to its own server. */
function headerFault(headers: IncomingHttpHeaders, { method, params }: RequestFrame): string | undefined {
  const missing = ['mcp-protocol-version', 'mcp-method'].find((name) => headers[name] === undefined);
  if (missing) return `The ${missing} header is missing.`;
  const field = namingFields.get(method);
  const named = field && fields(params)[field];
  const sent = headers['mcp-name']
    ?.toString()
    .replace(/^=\?base64\?([A-Za-z0-9+/]*={0,2})\?=$/, (_all, data: string) =>
      Buffer.from(data, 'base64').toString(),
    );
  return typeof named === 'string' && sent !== named
    ? `The mcp-name header must be params.${field}.`
    : undefined;
}

/** Clients that share a server may choose the same id or progress token. */
function withoutClash(request: RequestFrame, asked: Shared['asked']): RequestFrame {
  const meta = metaOf(request);
  const hasToken = meta.progressToken !== undefined;
  const isTaken = ({ sent }: Asked): boolean => metaOf(sent).progressToken === meta.progressToken;
  if (!asked.has(request.id) && !(hasToken && [...asked.values()].some(isTaken))) return request;
  const id = `${request.id}:${randomUUID()}`;
  return { ...(hasToken ? withParams(request, { _meta: { ...meta, progressToken: id } }) : request), id };
}

function asAsked(frame: Frame, request: RequestFrame): Frame {
  if (frame.method === undefined) return { ...frame, id: request.id };
  if (frame.method === 'notifications/progress')
    return withParams(frame, { progressToken: metaOf(request).progressToken });
  const meta = metaOf(frame);
  return subscriptionKey in meta
    ? withParams(frame, { _meta: { ...meta, [subscriptionKey]: request.id } })
    : frame;
}

function answer({ request, response }: Asked, frame: Frame): void {
  const isLast = frame.method === undefined;
  const shown = asAsked(frame, request);
  if (isLast && !response.headersSent) {
    answerJson(response, errorStatuses.get(fields(frame.error).code) ?? 200, shown);
    return;
  }
  if (!response.headersSent)
    response.writeHead(200, { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
  writeStreamed(response, `event: message\ndata: ${JSON.stringify(shown)}\n\n`);
  if (isLast) response.end();
}

/** Streamable HTTP from 2026-07-28, which has no session. Requests of one client name share a process. */
export function serveModern(
  registry: SessionRegistry,
): (exchange: Exchange, request: RequestFrame, revision: string | undefined) => void {
  const sessions = new Map<string, Shared>();

  function open(key: string, requester: Requester): Shared {
    const asked: Shared['asked'] = new Map();
    const session = registry.open(requester, {
      send(frame, relatedId) {
        const id = relatedId ?? metaOf(frame)[subscriptionKey];
        const waiting = isId(id) && asked.get(id);
        if (!waiting) return;
        if (frame.method === undefined) asked.delete(id);
        answer(waiting, frame);
      },
      close() {
        sessions.delete(key);
        for (const { response } of asked.values()) response.destroy();
      },
    });
    sessions.set(key, { session, asked });
    return { session, asked };
  }

  return ({ request: { headers }, response, requester }, request, requested) => {
    if (!supported.includes(requested ?? '')) {
      const code = ProtocolErrorCode.UnsupportedProtocolVersion;
      const message = `The protocol version ${requested} is not supported.`;
      return refuseRpc(response, 400, { code, message, data: { supported, requested } }, request);
    }
    const fault = headerFault(headers, request);
    if (fault) return refuseRpc(response, 400, { code: headerMismatch, message: fault }, request);
    const key = JSON.stringify([requester, fields(metaOf(request)[CLIENT_INFO_META_KEY]).name]);
    const { session, asked } = sessions.get(key) ?? open(key, requester);
    const sent = withoutClash(request, asked);
    session.holdFor(response);
    if (response.closed) return;
    asked.set(sent.id, { request, sent, response });
    // Closing the stream is how a client of this revision cancels.
    response.once('close', () => {
      if (asked.get(sent.id)?.response !== response) return;
      asked.delete(sent.id);
      session.receive(cancellation(sent.id));
    });
    session.receive(sent);
  };
}
