import { setTimeout as delay } from 'node:timers/promises';
import type { Transport } from '@modelcontextprotocol/client';
import type { McpRemote } from '../../../generated/types.ts';
import { deferred } from '../../base/async/deferred.ts';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import { type Connection, type Frame, isRequest, toFrame } from '../../base/jsonrpc/frames.ts';

/** The code of an error that stands for an HTTP failure, and that no server sent. */
export const undelivered = -32099;

const farewellMs = 1000;
const shownCharacters = 300;

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause ? `: ${errorMessage(error.cause)}` : '';
  const { status } = fields(error instanceof Error && 'data' in error ? error.data : undefined);
  const prefix = typeof status === 'number' ? `HTTP ${status}, ` : '';
  return `${prefix}${errorMessage(error)}${cause}`.slice(0, shownCharacters);
}

/** A connection over HTTP. A request that cannot be delivered is answered with an error. */
export function openRemote(remote: McpRemote, onFrame: (frame: Frame) => void): Connection {
  const library = import('@modelcontextprotocol/client');
  let transport: (Transport & { terminateSession?(): Promise<void> }) | undefined;
  let opening: Frame['id'];
  let isOver = false;
  const { promise: ended, resolve: settle } = deferred<string>();

  function receive(sent: unknown): void {
    const message = toFrame(sent);
    if (!message) return;
    const { protocolVersion } = fields(message.result);
    if (message.id === opening && typeof protocolVersion === 'string')
      transport?.setProtocolVersion?.(protocolVersion);
    onFrame(message);
  }

  async function start(): Promise<void> {
    const { SSEClientTransport, StreamableHTTPClientTransport } = await library;
    if (isOver) return;
    const Kind = remote.transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
    transport = new Kind(new URL(remote.url), { requestInit: { headers: remote.headers } });
    transport.onmessage = receive;
    await transport.start();
  }

  async function close(how = 'was disconnected'): Promise<void> {
    if (!isOver) {
      isOver = true;
      const farewell = transport?.terminateSession?.().catch(() => undefined);
      await Promise.race([farewell, delay(farewellMs, undefined, { ref: false })]);
      await transport?.close();
      settle(how);
    }
    await ended;
  }

  async function deliver(frame: Frame): Promise<void> {
    const { parseJSONRPCMessage } = await library;
    await started;
    if (!isOver) await transport?.send(parseJSONRPCMessage(frame));
  }

  const started = start().catch((error: unknown) => close(`could not be reached (${reasonOf(error)})`));
  return {
    send(frame) {
      if (frame.method === 'initialize') opening = frame.id;
      deliver(frame).catch((error: unknown) => {
        if (!isRequest(frame)) return;
        onFrame({ jsonrpc: '2.0', id: frame.id, error: { code: undelivered, message: reasonOf(error) } });
      });
    },
    ended,
    hangUp: () => void close(),
    close: () => close(),
  };
}
