import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  Client,
  type ClientCapabilities,
  type ClientOptions,
  type CreateMessageResult,
  type ElicitResult,
  LOG_LEVEL_META_KEY,
  type McpSubscription,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  type StandardSchemaV1,
} from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import type { McpConnection, McpRevision } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { reasonOf, Unanswered } from '../../base/jsonrpc/peer.ts';
import { clientCapabilities, clientInfo, legacyVersion, modernVersion } from '../../invoke/mcp/client.ts';
import type { Launch } from '../../invoke/mcp/connection.ts';
import type { ServerRequest } from './questions.ts';
import { openTransport, type Tap } from './transport.ts';

interface SendOptions {
  readonly signal: AbortSignal;
  onProgress?(params: Fields): void;
}

/** The session keeps the time, because it stops the clock while a question is open. */
const never = 2 ** 31 - 1;
const capabilitiesOf = ({ offersSampling }: LinkOptions): ClientCapabilities => ({
  elicitation: { form: {}, url: {} },
  ...(offersSampling && { sampling: {} }),
  roots: {},
  ...clientCapabilities,
});
const anyResult: StandardSchemaV1<unknown, Fields> = {
  '~standard': { version: 1, vendor: 'agent-bundle', validate: (value) => ({ value: fields(value) }) },
};

/** Takes the older revisions' methods, and words them as the agreed revision does. */
function createSender(
  client: Client,
  isModern: boolean,
  capabilities: ClientCapabilities,
): (method: string, params: Fields, options: SendOptions) => Promise<Fields> {
  const subscriptions = new Map<string, McpSubscription>();
  let logLevel: unknown;

  function request(method: string, params: Fields, { signal, onProgress }: SendOptions): Promise<Fields> {
    return client.request({ method, params }, anyResult, { signal, onprogress: onProgress, timeout: never });
  }

  async function modern(method: string, { task, ...params }: Fields, options: SendOptions): Promise<Fields> {
    if (method === 'logging/setLevel') {
      logLevel = params.level;
      return {};
    }
    if (method === 'resources/subscribe' || method === 'resources/unsubscribe') {
      const uri = String(params.uri);
      await subscriptions.get(uri)?.close();
      subscriptions.delete(uri);
      if (method === 'resources/unsubscribe') return {};
      const listening = { signal: options.signal, timeout: never };
      const subscription = await client.listen({ resourceSubscriptions: [uri] }, listening);
      if (subscription.honoredFilter.resourceSubscriptions?.includes(uri))
        subscriptions.set(uri, subscription);
      else {
        await subscription.close();
        throw new Unanswered(`does not send updates of ${uri}`);
      }
      return { notifications: subscription.honoredFilter };
    }
    const _meta = {
      // A server may make a task of any call that declares the extension.
      ...(!task && !method.startsWith('tasks/') && { [CLIENT_CAPABILITIES_META_KEY]: capabilities }),
      ...(logLevel !== undefined && { [LOG_LEVEL_META_KEY]: logLevel }),
      ...fields(params._meta),
    };
    return request(method === 'ping' ? 'server/discover' : method, { ...params, _meta }, options);
  }

  return isModern ? modern : request;
}

interface LinkOptions {
  readonly launch: Launch;
  readonly workspacePath: string;
  readonly revision: McpRevision;
  readonly timeoutMs: number;
  readonly offersSampling: boolean;
  readonly tap: Tap;
  /** Aborting it ends the server, at any stage. */
  readonly signal: AbortSignal;
  /** Called before each try, of which there may be two. */
  onStart(): void;
  ask(request: ServerRequest, signal: AbortSignal): Promise<Fields>;
}

/** One run of a server. Whatever keeps an answer from coming is an `Unanswered`. */
export interface Link {
  readonly isModern: boolean;
  /** The result of the handshake, as it came. */
  readonly greeting: Fields;
  readonly facts: Omit<McpConnection, 'state' | 'transport' | 'reason'>;
  readonly ended: Promise<string>;
  /** Takes the older revisions' methods, whichever revision was agreed. */
  send(method: string, params: Fields, options: SendOptions): Promise<Frame>;
}

/** Some older servers never answer a method that they do not know. */
const discoverPatienceMs = 5000;

function negotiation({ revision, launch, timeoutMs }: LinkOptions): ClientOptions {
  if (revision === modernVersion) return { versionNegotiation: { mode: { pin: revision } } };
  if (revision !== 'auto') {
    // The first is offered. A server may answer with any other.
    const older = [legacyVersion, '2025-06-18', '2025-03-26', '2024-11-05'];
    return { supportedProtocolVersions: [...new Set([revision, ...older])] };
  }
  if (launch.server.remote?.transport === 'sse') return {};
  const patience = launch.server.remote ? timeoutMs : Math.min(timeoutMs, discoverPatienceMs);
  return { versionNegotiation: { mode: 'auto', probe: { timeoutMs: patience } } };
}

function createClient(options: LinkOptions): Client {
  const client = new Client(clientInfo, {
    ...negotiation(options),
    capabilities: capabilitiesOf(options),
    extensions: [new TasksClientExtension()],
  });
  // The SDK checks the answer's shape before it sends it.
  client.setRequestHandler(
    'elicitation/create',
    (request, { mcpReq }) => options.ask(request, mcpReq.signal) as Promise<ElicitResult>,
  );
  if (options.offersSampling)
    client.setRequestHandler(
      'sampling/createMessage',
      (request, { mcpReq }) => options.ask(request, mcpReq.signal) as Promise<CreateMessageResult>,
    );
  client.setRequestHandler('roots/list', () => ({
    roots: [{ uri: pathToFileURL(options.workspacePath).href, name: basename(options.workspacePath) }],
  }));
  return client;
}

function hasCode(error: unknown, code: SdkErrorCode): boolean {
  return error instanceof SdkError && error.code === code;
}

/** From 2026-07-28 a server tells of changed lists only those who listen. */
function listenForChanges(client: Client): void {
  const { tools, prompts, resources } = client.getServerCapabilities() ?? {};
  const filter = {
    toolsListChanged: tools?.listChanged,
    promptsListChanged: prompts?.listChanged,
    resourcesListChanged: resources?.listChanged,
  };
  // If the server refuses, the session's frames show that.
  if (Object.values(filter).some(Boolean)) client.listen(filter).catch(() => undefined);
}

async function connect(options: LinkOptions): Promise<Link> {
  const { tap, signal, timeoutMs } = options;
  if (signal.aborted) throw new Unanswered('was stopped');
  options.onStart();
  let greeting: Fields = {};
  let isGreeted = false;
  const { transport, ended } = openTransport(options.launch, {
    ...tap,
    frame(sender, frame) {
      if (!isGreeted && sender === 'server' && frame.result) greeting = fields(frame.result);
      tap.frame(sender, frame);
    },
  });
  const stop = (): void => void transport.close();
  let how: string | undefined;
  signal.addEventListener('abort', stop);
  void ended.then((found) => {
    how = found;
    signal.removeEventListener('abort', stop);
  });
  const client = createClient(options);
  // The SDK closes a transport whose handshake fails, so only an earlier end is the server's own.
  const closeTransport = transport.close;
  let wasClosed = false;
  transport.close = () => {
    wasClosed ||= how === undefined;
    return closeTransport();
  };
  try {
    await client.connect(transport, { timeout: timeoutMs });
  } catch (error) {
    await transport.close();
    if (!wasClosed) throw new Unanswered(await ended);
    if (hasCode(error, SdkErrorCode.RequestTimeout))
      throw new Unanswered(`gave no answer in ${timeoutMs / 1000} s`);
    throw new Unanswered(`did not open (${reasonOf(error)})`);
  }
  isGreeted = true;
  const isModern = client.getProtocolEra() === 'modern';
  if (isModern) listenForChanges(client);
  const send = createSender(client, isModern, capabilitiesOf(options));
  return {
    isModern,
    greeting,
    ended,
    facts: {
      protocolVersion: client.getNegotiatedProtocolVersion(),
      serverInfo: client.getServerVersion(),
      capabilities: fields(greeting.capabilities),
      instructions: client.getInstructions(),
    },
    async send(method, params, sending) {
      try {
        return { jsonrpc: '2.0', result: await send(method, params, sending) };
      } catch (error) {
        if (error instanceof ProtocolError)
          return { jsonrpc: '2.0', error: { code: error.code, message: error.message, data: error.data } };
        if (error instanceof Unanswered) throw error;
        if (hasCode(error, SdkErrorCode.ConnectionClosed)) throw new Unanswered(await ended);
        if (hasCode(error, SdkErrorCode.MethodNotSupportedByProtocolVersion))
          throw new Unanswered(`speaks ${client.getNegotiatedProtocolVersion()}, which has no ${method}`);
        throw new Unanswered(`gave no usable answer to ${method} (${reasonOf(error)})`);
      }
    },
  };
}

/** Starts or contacts the server, and shakes hands. */
export function openLink(options: LinkOptions): Promise<Link> {
  return connect(options).catch((error: unknown) => {
    // Some older servers die of a method that they do not know.
    if (options.revision !== 'auto' || options.launch.server.remote) throw error;
    return connect({ ...options, revision: legacyVersion });
  });
}
