import { setTimeout as delay } from 'node:timers/promises';
import { type Fields, fields, isObject } from '../../base/json.ts';
import type { Connection } from '../../base/jsonrpc/connection.ts';
import { cancellation, cancelledId, type Frame, methodNotFound } from '../../base/jsonrpc/frames.ts';
import { openPeer, Unanswered } from '../../base/jsonrpc/peer.ts';
import { appMimeType } from '../../plugin/leaves/listed-apps.ts';
import { type ConnectionOptions, openConnection } from './connection.ts';
import { type Answering, capabilitiesOf } from './server-questions.ts';

export interface Greeting {
  readonly protocolVersion: string;
  readonly capabilities: Fields;
  readonly instructions?: string;
}

interface RequestOptions {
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

export const modernVersion = '2026-07-28';
export const legacyVersion = '2025-11-25';
export const clientInfo = { name: 'agent-bundle', version: '1' };
/** Some servers offer their Apps only to a client that says it can show them. */
export const clientCapabilities = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: [appMimeType] } },
};
/** Before a request is sent again for a server that asked nothing, and only wants time. */
const retryPauseMs = 250;
/** Some servers never answer a method that they do not know. */
const discoverPatienceMs = 1500;
const maxListed = 10_000;

/** What a server can list. `key` holds the items in an answer. */
export const lists = [
  { kind: 'tool', capability: 'tools', method: 'tools/list', key: 'tools' },
  { kind: 'resource', capability: 'resources', method: 'resources/list', key: 'resources' },
  { kind: 'resource', capability: 'resources', method: 'resources/templates/list', key: 'resourceTemplates' },
  { kind: 'prompt', capability: 'prompts', method: 'prompts/list', key: 'prompts' },
] as const;

function greetingOf(protocolVersion: string, { capabilities, instructions }: Fields): Greeting {
  return {
    protocolVersion,
    capabilities: fields(capabilities),
    ...(typeof instructions === 'string' && { instructions }),
  };
}

function refusal(method: string, { error, result }: Frame): Unanswered {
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

/**
 * Passes on each answer as it came, so that a malformed one can be judged, and does not wait for the SDK to load.
 * Protocol sessions use the SDK's client.
 */
export function openClient(options: Omit<ConnectionOptions, 'onFrame'>, answering?: Answering): McpClient {
  const capabilities = { ...clientCapabilities, ...capabilitiesOf(answering?.can) };
  const modernMeta = {
    'io.modelcontextprotocol/protocolVersion': modernVersion,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
    'io.modelcontextprotocol/clientInfo': clientInfo,
  };
  const progressListeners = new Map<unknown, RequestOptions['onProgress']>();
  let metaOfEachRequest: Fields = {};
  const peer = openPeer((onFrame) => openConnection({ ...options, onFrame }), {
    cancellation,
    cancelledId,
    onRequest: ({ method, params }) => (method === 'ping' ? {} : answering?.reply?.(method, params)),
    onNotification({ method, params }) {
      if (method === 'notifications/progress')
        progressListeners.get(fields(params).progressToken)?.(fields(params));
    },
  });
  const { connection } = peer;

  function send(
    method: string,
    params: Fields = {},
    { signal, onProgress }: RequestOptions = {},
  ): Promise<Frame> {
    let token: number | undefined;
    function withMeta(id: number): Fields {
      token = id;
      progressListeners.set(id, onProgress);
      const meta = {
        ...metaOfEachRequest,
        ...fields(params._meta),
        ...(onProgress && { progressToken: id }),
      };
      return { ...params, _meta: Object.keys(meta).length > 0 ? meta : undefined };
    }
    return peer.request(method, withMeta, signal).finally(() => progressListeners.delete(token));
  }

  /** From 2026-07-28 a server asks in its result, and the request is sent again with the answers. */
  async function request(method: string, params: Fields = {}, given: RequestOptions = {}): Promise<Frame> {
    for (let retry: Fields = {}; ; ) {
      const answer = await send(method, { ...params, ...retry }, given);
      const { resultType, inputRequests, requestState } = fields(answer.result);
      if (resultType !== 'input_required' || !answering?.reply) return answer;
      const replies: [string, Fields][] = [];
      for (const [key, asked] of Object.entries(fields(inputRequests))) {
        const { method: wanted, params: question } = fields(asked);
        const reply = await answering.reply(wanted, question);
        if (!reply)
          throw new Unanswered(`asked for ${JSON.stringify(wanted)}, which this client did not offer`);
        replies.push([key, reply]);
      }
      if (replies.length === 0) await delay(retryPauseMs);
      retry = { inputResponses: replies.length > 0 ? Object.fromEntries(replies) : undefined, requestState };
    }
  }

  function discovered(answer: Frame | undefined): Greeting | undefined {
    const { supportedVersions } = fields(answer?.result);
    if (!Array.isArray(supportedVersions) || !supportedVersions.includes(modernVersion)) return undefined;
    metaOfEachRequest = modernMeta;
    return greetingOf(modernVersion, fields(answer?.result));
  }

  async function handshake(opening?: 'initialize'): Promise<Greeting> {
    // An older server may turn it down with an HTTP error. One that is gone fails `initialize` in the same way.
    const discovery = opening
      ? undefined
      : request('server/discover', { _meta: modernMeta }).catch(() => undefined);
    // Over plain HTTP, every request gets some answer.
    const isAnswered = options.server.remote?.transport === 'streamable-http';
    const patience = isAnswered ? discovery : delay(discoverPatienceMs, undefined, { ref: false });
    const early = discovered(await Promise.race([discovery, patience]));
    if (early) return early;
    const answer = await request('initialize', {
      protocolVersion: legacyVersion,
      capabilities,
      clientInfo,
    });
    const { protocolVersion } = fields(answer.result);
    if (typeof protocolVersion === 'string') {
      connection.setProtocolVersion?.(protocolVersion);
      peer.notify('notifications/initialized');
      return greetingOf(protocolVersion, fields(answer.result));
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
