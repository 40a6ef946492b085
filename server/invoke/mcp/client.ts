import { setTimeout as delay } from 'node:timers/promises';
import { type Fields, fields, isObject } from '../../base/json.ts';
import {
  type Connection,
  cancellation,
  type Frame,
  isRequest,
  methodNotFound,
} from '../../base/jsonrpc/frames.ts';
import { appMimeType } from '../../plugin/artifact/app-type.ts';
import { type ConnectionOptions, openConnection } from './connection.ts';
import { undelivered } from './remote.ts';

export interface ClientOptions extends Omit<ConnectionOptions, 'onFrame'> {
  /** Sees every frame, in the order that they pass. */
  onFrame?(frame: Frame, sender: 'client' | 'server'): void;
}

export interface Greeting {
  readonly protocolVersion: string;
  readonly capabilities: Fields;
}

export interface RequestOptions {
  /** Tells the server that the request is cancelled, and rejects. */
  readonly signal?: AbortSignal;
  onProgress?(params: Fields): void;
}

/** Whatever keeps an answer from coming is an `Unanswered`. */
export interface McpClient {
  readonly connection: Connection;
  /** Opens as hosts do, with `server/discover` and then `initialize`, unless only the latter is asked for. */
  handshake(opening?: 'initialize'): Promise<Greeting>;
  /** Resolves with the answer, which may hold an error. */
  request(method: string, params?: Fields, options?: RequestOptions): Promise<Frame>;
  /** The items under `key` on every page. A server that lacks the method has none. */
  list(method: string, key: string): Promise<Fields[]>;
}

/** Its message ends a sentence that begins with the server's name. */
export class Unanswered extends Error {}

export const modernVersion = '2026-07-28';
export const legacyVersion = '2025-11-25';
export const clientInfo = { name: 'agent-bundle', version: '1' };
/** Some servers offer their Apps only to a client that says it can show them. */
export const clientCapabilities = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: [appMimeType] } },
};
const envelope = {
  'io.modelcontextprotocol/protocolVersion': modernVersion,
  'io.modelcontextprotocol/clientCapabilities': clientCapabilities,
  'io.modelcontextprotocol/clientInfo': clientInfo,
};
/** Some servers never answer a method that they do not know. */
const discoverPatienceMs = 1500;
const maxListed = 10_000;

function refusal(method: string, { error, result }: Frame): Unanswered {
  const { code, message } = fields(error);
  if (code === undelivered) return new Unanswered(`could not be reached (${message})`);
  return new Unanswered(`answered ${method} with ${JSON.stringify(error ?? result).slice(0, 500)}`);
}

/** Follows a list's cursors, and gives the items under `key`. */
export async function listPages(
  page: (params: Fields) => Promise<Frame>,
  method: string,
  key: string,
): Promise<Fields[]> {
  const pages: Fields[][] = [];
  const cursors = new Set<string | undefined>();
  let count = 0;
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor);
    const answer = await page(cursor === undefined ? {} : { cursor });
    if (fields(answer.error).code === methodNotFound) return pages.flat();
    const { [key]: items, nextCursor } = fields(answer.result);
    if (!Array.isArray(items)) throw refusal(method, answer);
    pages.push(items.filter(isObject));
    count += Math.max(items.length, 1);
    if (count > maxListed) throw new Unanswered(`lists more than ${maxListed} ${key}`);
    if (typeof nextCursor !== 'string' || nextCursor === '') return pages.flat();
    cursor = nextCursor;
  }
  throw new Unanswered(`gives the same cursor twice in ${method}`);
}

/** For a short visit, which must not wait for the SDK to load. Protocol sessions use the SDK's client. */
export function openClient(options: ClientOptions): McpClient {
  const waiting = new Map<unknown, RequestOptions & { settle(answer: Frame | Unanswered): void }>();
  let nextId = 1;
  let standing: Fields = {};
  let gone: Unanswered | undefined;

  function send(frame: Frame): void {
    options.onFrame?.(frame, 'client');
    connection.send(frame);
  }

  function onFrame(frame: Frame): void {
    options.onFrame?.(frame, 'server');
    const params = fields(frame.params);
    if (frame.method === undefined) waiting.get(frame.id)?.settle(frame);
    else if (frame.method === 'notifications/progress')
      waiting.get(params.progressToken)?.onProgress?.(params);
    else if (isRequest(frame)) {
      const error = { code: methodNotFound, message: `This client does not offer ${frame.method}.` };
      send({ jsonrpc: '2.0', id: frame.id, ...(frame.method === 'ping' ? { result: {} } : { error }) });
    }
  }

  const connection = openConnection({ ...options, onFrame });
  void connection.ended.then((how) => {
    gone = new Unanswered(how);
    for (const { settle } of waiting.values()) settle(gone);
  });

  function request(method: string, params: Fields = {}, asked: RequestOptions = {}): Promise<Frame> {
    const id = nextId++;
    const meta = { ...standing, ...fields(params._meta), ...(asked.onProgress && { progressToken: id }) };
    return new Promise((resolve, reject) => {
      function settle(answer: Frame | Unanswered): void {
        waiting.delete(id);
        asked.signal?.removeEventListener('abort', cancel);
        if (answer instanceof Unanswered) reject(answer);
        else resolve(answer);
      }
      function cancel(): void {
        if (waiting.has(id)) send(cancellation(id));
        settle(new Unanswered('was cancelled'));
      }
      if (gone) return settle(gone);
      if (asked.signal?.aborted) return cancel();
      waiting.set(id, { ...asked, settle });
      asked.signal?.addEventListener('abort', cancel);
      const _meta = Object.keys(meta).length > 0 ? meta : undefined;
      send({ jsonrpc: '2.0', id, method, params: { ...params, _meta } });
    });
  }

  function discovered(answer: Frame | undefined): Greeting | undefined {
    const { supportedVersions, capabilities } = fields(answer?.result);
    if (!Array.isArray(supportedVersions) || !supportedVersions.includes(modernVersion)) return undefined;
    standing = envelope;
    return { protocolVersion: modernVersion, capabilities: fields(capabilities) };
  }

  async function handshake(opening?: 'initialize'): Promise<Greeting> {
    const discovery = opening ? undefined : request('server/discover', { _meta: envelope });
    // Over plain HTTP, every request gets some answer.
    const isAnswered = options.server.remote?.transport === 'streamable-http';
    const patience = isAnswered ? discovery : delay(discoverPatienceMs, undefined, { ref: false });
    const early = discovered(await Promise.race([discovery, patience]));
    if (early) return early;
    const answer = await request('initialize', {
      protocolVersion: legacyVersion,
      capabilities: clientCapabilities,
      clientInfo,
    });
    const { protocolVersion, capabilities } = fields(answer.result);
    if (typeof protocolVersion === 'string') {
      send({ jsonrpc: '2.0', method: 'notifications/initialized' });
      return { protocolVersion, capabilities: fields(capabilities) };
    }
    // A server that was slow to start has answered both by now.
    const late = discovered(await Promise.race([discovery, patience]));
    if (!late) throw refusal('initialize', answer);
    return late;
  }

  return {
    connection,
    handshake,
    request,
    list: (method, key) => listPages((params) => request(method, params), method, key),
  };
}
