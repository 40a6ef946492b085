import type { Diagnostic } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import {
  cancelledId,
  type Frame,
  failure,
  isRequest,
  metaOf,
  methodNotFound,
  type RequestFrame,
  type RequestId,
} from '../../base/jsonrpc/frames.ts';
import { workspaceCapabilities } from '../../hosts/wire/index.ts';

export const listen = 'subscriptions/listen';
export const acknowledged = 'notifications/subscriptions/acknowledged';
export const subscriptionKey = 'io.modelcontextprotocol/subscriptionId';
export const lists = ['tools', 'prompts', 'resources'] as const;

const emptyLists = new Map([
  ['tools/list', { tools: [] }],
  ['prompts/list', { prompts: [] }],
  ['resources/list', { resources: [] }],
  ['resources/templates/list', { resourceTemplates: [] }],
]);

/** From 2026-07-28 each request names its revision. */
const isModern = (frame: Frame): boolean => 'io.modelcontextprotocol/protocolVersion' in metaOf(frame);

export const isHandshake = ({ method }: Frame): boolean =>
  method === 'initialize' || method === 'server/discover';

/** What a client has set up and takes to be in force. A server that replaces another is told all of it. */
export interface Setup {
  note(frame: Frame): void;
  /** Drops a handshake or a subscription that was refused. */
  forget(request: RequestFrame): void;
  /** The handshake comes first. */
  requests(): RequestFrame[];
}

export function createSetup(): Setup {
  let handshake: RequestFrame | undefined;
  const settings = new Map<string, RequestFrame>();
  const listenKey = (id: RequestId): string => `listen ${JSON.stringify(id)}`;
  return {
    note(frame) {
      const cancelled = cancelledId(frame);
      if (cancelled !== undefined) settings.delete(listenKey(cancelled));
      if (!isRequest(frame)) return;
      const { method, id } = frame;
      const resourceKey = `resource ${JSON.stringify(fields(frame.params).uri)}`;
      if (isHandshake(frame) && handshake?.method !== 'initialize') handshake = frame;
      else if (method === listen) settings.set(listenKey(id), frame);
      else if (method === 'logging/setLevel') settings.set(method, frame);
      else if (method === 'resources/subscribe') settings.set(resourceKey, frame);
      else if (method === 'resources/unsubscribe') settings.delete(resourceKey);
      // From 2026-07-28 a client may skip the handshake, since each request says what that would.
      if (!handshake && isModern(frame))
        handshake = { jsonrpc: '2.0', id: '', method: 'server/discover', params: { _meta: metaOf(frame) } };
    },
    forget(request) {
      if (request.method === listen) settings.delete(listenKey(request.id));
      else if (isHandshake(request) && handshake?.id === request.id) handshake = undefined;
    },
    requests: () => [...(handshake ? [handshake] : []), ...settings.values()],
  };
}

/** The list changes that a subscription asks for. The proxy grants them all, since any build may bring one. */
export function wantedChanges({ params }: Frame): Fields {
  const filter = fields(fields(params).notifications);
  const flags = lists.map((list) => `${list}ListChanged`);
  return Object.fromEntries(flags.filter((flag) => filter[flag] === true).map((flag) => [flag, true]));
}

/** The notifications that tell this client of a change to one list. There are none if it does not listen. */
export function listChanges(setup: Setup, list: string): Frame[] {
  const requests = setup.requests();
  const frame: Frame = { jsonrpc: '2.0', method: `notifications/${list}/list_changed` };
  if (requests[0]?.method === 'initialize') return [frame];
  return requests
    .filter((request) => request.method === listen && `${list}ListChanged` in wantedChanges(request))
    .map(({ id }) => ({ ...frame, params: { _meta: { [subscriptionKey]: id } } }));
}

/**
 * The answer when no server is there. A host gives up for good on a server whose handshake or first list
 * fails, so those succeed, empty, until a real server has been heard.
 */
export function standIn(request: RequestFrame, name: string, why: Diagnostic, wasServed: boolean): Frame {
  const { id, method } = request;
  const answer = (result: Fields): Frame => ({ jsonrpc: '2.0', id, result });
  if (method === listen) {
    const params = { notifications: wantedChanges(request), _meta: { [subscriptionKey]: id } };
    return { jsonrpc: '2.0', method: acknowledged, params };
  }
  // The server to come may know only `initialize`, and this code makes a host fall back to that.
  if (method === 'server/discover' && !wasServed) {
    const refused = failure(id, why);
    return { ...refused, error: { ...fields(refused.error), code: methodNotFound } };
  }
  if (isModern(request)) return failure(id, why);
  if (method === 'ping' || method === 'logging/setLevel') return answer({});
  if (method === 'initialize') {
    return answer({
      protocolVersion: fields(request.params).protocolVersion,
      capabilities: {
        ...Object.fromEntries(lists.map((list) => [list, { listChanged: true }])),
        experimental: workspaceCapabilities(),
      },
      serverInfo: { name, version: '0.0.0' },
    });
  }
  const empty = wasServed ? undefined : emptyLists.get(method);
  return empty ? answer(empty) : failure(id, why);
}
