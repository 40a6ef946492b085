import {
  CLIENT_CAPABILITIES_META_KEY,
  type Client,
  LOG_LEVEL_META_KEY,
  type McpSubscription,
  type StandardSchemaV1,
} from '@modelcontextprotocol/client';
import { type Fields, fields } from '../../base/json.ts';
import { Unanswered } from '../../base/jsonrpc/peer.ts';
import { clientCapabilities } from '../../invoke/mcp/client.ts';

export interface SendOptions {
  readonly signal: AbortSignal;
  onProgress?(params: Fields): void;
}

/** The session keeps the time, because it stops the clock while a question is open. */
const never = 2 ** 31 - 1;
export const capabilities = {
  elicitation: { form: {}, url: {} },
  roots: {},
  ...clientCapabilities,
};
const anyResult: StandardSchemaV1<unknown, Fields> = {
  '~standard': { version: 1, vendor: 'agent-bundle', validate: (value) => ({ value: fields(value) }) },
};

/** Takes the older revisions' methods, and words them as the agreed revision does. */
export function createSender(
  client: Client,
  isModern: boolean,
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
