import type { McpUiInitializeRequest } from '@modelcontextprotocol/ext-apps';
import { type AppPeer, type Channel, openChannel } from './channel.ts';
import { AppClientError } from './error.ts';
import { Listeners } from './listeners.ts';
import { type Fields, isFields, toolFailure } from './messages.ts';
import { applyHostStyles, watchHeight } from './page.ts';
import type { DeclaredMethods, ToolId } from './tools.ts';
import type { AppClient, AppClientOptions, HostMethods } from './types.ts';

declare global {
  /** The compiler puts the name of the App's server in its place. */
  var agentBundleAppServer: string | undefined;
}

const protocolVersion = '2026-01-26';

const defaultTimeoutMs = 15_000;

/** A host does not tell an App that it is asking the user, so these wait until the host ends them. */
const mayAskUser = [
  'tools/call',
  'ui/open-link',
  'ui/download-file',
  'ui/request-display-mode',
  'ui/message',
  'sampling/createMessage',
];

const fields = (value: unknown): Fields => (isFields(value) ? value : {});

/** The types of a tool's input and result are the author's word: only its server checks them. */
const asDeclared = <Declared>(value: unknown): Declared => value as Declared;

/** For a host whose model gets nothing but the value, the server puts the result's text inside it. */
function toolValue({ structuredContent }: Fields): unknown {
  if (!isFields(structuredContent)) return structuredContent;
  const { _renderedText: _text, ...value } = structuredContent;
  return value;
}

/** The wire carries only the name, so another server's id would reach this server's tool of that name. */
function toolName(routeId: ToolId): string {
  const [, server, name] = /^tool:([^/]+)\/(.+)$/.exec(routeId) ?? [];
  if (!name) throw new TypeError(`${JSON.stringify(routeId)} is not of the form tool:<server>/<name>.`);
  const own = globalThis.agentBundleAppServer ?? server;
  if (server === own) return name;
  throw new AppClientError('capability-unavailable', `An App of the server "${own}" cannot use ${routeId}.`);
}

/** The client with which an App talks to the host that shows it. */
export function createAppClient({ appInfo, timeoutMs, ...firstPeer }: AppClientOptions): AppClient {
  const listeners = new Listeners();
  let peer: AppPeer = firstPeer;
  let channel = openChannel(peer, onNotification);
  let connection: ReturnType<AppClient['connect']> | undefined;
  let context: Fields | undefined;
  let stopWatching: (() => void) | undefined;
  let disposal: AppClientError | undefined;

  function updateContext(changes: Fields): void {
    context = { ...context, ...changes };
    listeners.opener = fields(fields(context.toolInfo).tool).name;
    applyHostStyles(changes);
    listeners.announce('context', context);
  }

  function onNotification(method: string, params: Fields): void {
    // Until the host has answered the greeting, a frame can only be left over from an earlier connection.
    if (!context) return;
    if (method === 'ui/notifications/host-context-changed') updateContext(params);
    if (method === 'ui/notifications/tool-input') listeners.announce('input', fields(params.arguments));
    if (method === 'ui/notifications/tool-cancelled') listeners.announce('cancelled', params);
    if (method === 'ui/notifications/tool-result')
      listeners.announce(params.isError === true ? 'error' : 'result', params);
  }

  async function greet(own: Channel): ReturnType<AppClient['connect']> {
    const greeting: McpUiInitializeRequest['params'] = { appInfo, appCapabilities: {}, protocolVersion };
    const answer = await own.request('ui/initialize', greeting, timeoutMs ?? defaultTimeoutMs);
    if (own !== channel || disposal) throw disposal ?? rebound();
    const { hostInfo, hostCapabilities } = answer;
    if (typeof answer.protocolVersion !== 'string' || !isFields(hostInfo) || !isFields(hostCapabilities))
      throw new AppClientError(
        'invalid-message',
        "The host's answer to ui/initialize is incomplete.",
        answer,
      );
    const hostContext = fields(answer.hostContext);
    own.notify('ui/notifications/initialized');
    stopWatching = watchHeight((height) => own.notify('ui/notifications/size-changed', { height }));
    updateContext(hostContext);
    return { hostInfo, hostCapabilities, hostContext };
  }

  function connect(): ReturnType<AppClient['connect']> {
    const own = channel;
    connection ??= greet(own).catch((error: unknown) => {
      if (own === channel) connection = undefined;
      throw error;
    });
    return connection;
  }

  function disconnect(reason: AppClientError): void {
    channel.close(reason);
    stopWatching?.();
    listeners.forget();
    connection = undefined;
    context = undefined;
  }

  const request: AppClient['request'] = async (method, params = {}, options = {}) => {
    const own = channel;
    await connect();
    const usualMs = mayAskUser.includes(method) ? Infinity : defaultTimeoutMs;
    return own.request(method, params, options.timeoutMs ?? timeoutMs ?? usualMs, options.signal);
  };

  const client: HostMethods & DeclaredMethods = {
    connect,
    request,
    async call(routeId, input = {}, options = {}) {
      const result = await request('tools/call', { name: toolName(routeId), arguments: input }, options);
      if (result.isError === true) throw toolFailure(result);
      return asDeclared(toolValue(result));
    },
    onToolInput: (routeId, listener) =>
      listeners.add({
        topic: 'input',
        tool: toolName(routeId),
        hear: (input) => listener(asDeclared(input)),
      }),
    onToolResult: (routeId, listener) =>
      listeners.add({
        topic: 'result',
        tool: toolName(routeId),
        hear: (result) => listener(asDeclared(toolValue(result)), result),
      }),
    onToolError: (routeId, listener) =>
      listeners.add({
        topic: 'error',
        tool: toolName(routeId),
        hear: (result) => listener(toolFailure(result)),
      }),
    onToolCancelled: (listener) =>
      listeners.add({
        topic: 'cancelled',
        hear: ({ reason }) => listener(typeof reason === 'string' ? { reason } : {}),
      }),
    onHostContext: (hear) => listeners.add({ topic: 'context', hear }),
    async rebind({ parent = peer.parent, targetOrigin = peer.targetOrigin } = {}) {
      if (disposal) throw disposal;
      const next = openChannel({ parent, targetOrigin }, onNotification);
      disconnect(rebound());
      peer = { parent, targetOrigin };
      channel = next;
      return connect();
    },
    dispose() {
      disposal ??= new AppClientError('disposed', 'The App client has been disposed of.');
      disconnect(disposal);
    },
  };
  return client;
}

function rebound(): AppClientError {
  return new AppClientError('connection-rebound', 'The App client has connected anew.');
}
