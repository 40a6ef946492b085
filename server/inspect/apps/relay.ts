import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { type AppBridge, INITIALIZE_METHOD } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { Fields } from '../../base/json.ts';
import { cancelledId, isId, type RequestId } from '../../base/jsonrpc/frames.ts';
import { sizeProblem } from './limits.ts';

const maxRequests = 32;

/** Carries the messages of one document to its bridge and back, within the limits. */
export interface Relay {
  /** False when the message had no effect. */
  receive(message: Fields): boolean;
  /** Resolves when the App's request has been answered or cancelled, or `wake` names it. */
  rest(id: RequestId): Promise<void>;
  wake(id: RequestId): void;
}

function parse(message: Fields): JSONRPCMessage | undefined {
  try {
    return parseJSONRPCMessage(message);
  } catch {
    return undefined;
  }
}

/** The bridge knows only this App's requests, so a cancellation can name no other. */
export async function connectRelay(
  bridge: AppBridge,
  isInitialized: () => boolean,
  post: (message: Fields) => void,
): Promise<Relay> {
  const running = new Map<RequestId, (() => void)[]>();

  function wake(id: RequestId): void {
    for (const resume of running.get(id)?.splice(0) ?? []) resume();
  }

  function finish(id: RequestId): boolean {
    wake(id);
    return running.delete(id);
  }

  function refuse(id: RequestId, code: ProtocolErrorCode, message: string): void {
    post({ jsonrpc: '2.0', id, error: { code, message } });
  }

  const transport: Transport = {
    start: async () => undefined,
    async close() {
      for (const id of running.keys()) finish(id);
      transport.onclose?.();
    },
    async send(message) {
      if ('method' in message || !isId(message.id)) return post(message);
      const problem = sizeProblem('The answer', message);
      if (problem) refuse(message.id, ProtocolErrorCode.InternalError, problem);
      else post(message);
      finish(message.id);
    },
  };

  function objection(method: unknown): string | undefined {
    if (running.size >= maxRequests) return `An App may have ${maxRequests} requests in flight.`;
    const isEarly = !isInitialized() && method !== INITIALIZE_METHOD && method !== 'ping';
    return isEarly
      ? `${method} came before ui/notifications/initialized. Wait for the handshake.`
      : undefined;
  }

  await bridge.connect(transport);
  return {
    receive(raw) {
      const id = 'method' in raw && isId(raw.id) ? raw.id : undefined;
      // Any answer would be taken for that of the request that has the id already.
      if (id !== undefined && running.has(id)) return false;
      const problem =
        sizeProblem('The request', raw) ?? (id === undefined ? undefined : objection(raw.method));
      const message = problem ? undefined : parse(raw);
      if (!message) {
        if (id !== undefined && raw.jsonrpc === '2.0')
          refuse(id, ProtocolErrorCode.InvalidRequest, problem ?? 'The request is not valid JSON-RPC.');
        return false;
      }
      if (isJSONRPCRequest(message)) running.set(message.id, []);
      else if ('method' in message && message.method === 'notifications/cancelled') {
        const cancelled = cancelledId(message);
        if (cancelled === undefined || !finish(cancelled)) return false;
      }
      transport.onmessage?.(message);
      return true;
    },
    rest: (id) => new Promise((resume) => running.get(id)?.push(resume) ?? resume()),
    wake,
  };
}
