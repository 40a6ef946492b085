import { setTimeout as delay } from 'node:timers/promises';
import {
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import type { McpRemote } from '../../../generated/types.ts';
import { type Frame, isRequest, type RequestId, toFrame } from '../../base/jsonrpc/frames.ts';
import { type ConnectionOptions, openConnection } from '../../invoke/mcp/connection.ts';
import type { Sender } from '../../invoke/mcp/frame-trace.ts';
import { resolveStart } from '../../plugin/servers/start.ts';

export type Launch = Pick<ConnectionOptions, 'server' | 'root' | 'cwd' | 'env'>;

/** Sees all that passes, before the SDK has checked or changed it. */
export interface Tap {
  frame(sender: Sender, frame: Frame): void;
  output(kind: 'stderr' | 'stdout', text: string): void;
  /** A request ended without a frame: over HTTP, its stream was dropped or never opened. */
  abandoned(id: RequestId): void;
}

interface TappedTransport {
  readonly transport: Transport;
  /** Resolves when the server is gone, with how it went. */
  readonly ended: Promise<string>;
}

const farewellMs = 1000;

function isMessage(frame: unknown): frame is JSONRPCMessage {
  return [isJSONRPCResultResponse, isJSONRPCErrorResponse, isJSONRPCRequest, isJSONRPCNotification].some(
    (isKind) => isKind(frame),
  );
}

function overStdio(launch: Launch, tap: Tap): TappedTransport {
  const connection = openConnection({
    ...launch,
    onFrame(frame) {
      tap.frame('server', frame);
      if (isMessage(frame)) transport.onmessage?.(frame);
    },
    onStderr: (text) => tap.output('stderr', text),
    onNoise: (line) => tap.output('stdout', line),
  });
  // By these two keys the SDK knows stdio, where silence after `server/discover` means an older server.
  const transport: Transport & { pid: null; stderr: null } = {
    pid: null,
    stderr: null,
    start: async () => {},
    async send(message) {
      tap.frame('client', message);
      connection.send(message);
    },
    close: connection.close,
  };
  void connection.ended.then(() => transport.onclose?.());
  return { transport, ended: connection.ended };
}

function overHttp({ transport: kind, url, headers }: McpRemote, tap: Tap): TappedTransport {
  const Kind = kind === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  const inner: Transport & { terminateSession?(): Promise<void> } = new Kind(new URL(url), {
    requestInit: { headers },
  });
  const unanswered = new Set<unknown>();
  const transport: Transport = {
    hasPerRequestStream: inner.hasPerRequestStream,
    setProtocolVersion: (version) => inner.setProtocolVersion?.(version),
    start: () => inner.start(),
    async send(message, options) {
      const frame: Frame = message;
      function abandon(): void {
        if (isRequest(frame) && unanswered.delete(frame.id)) tap.abandoned(frame.id);
      }
      if (isRequest(frame)) unanswered.add(frame.id);
      options?.requestSignal?.addEventListener('abort', abandon);
      tap.frame('client', frame);
      await inner.send(message, options).catch((error: unknown) => {
        abandon();
        throw error;
      });
    },
    async close() {
      const farewell = inner.terminateSession?.().catch(() => undefined);
      await Promise.race([farewell, delay(farewellMs, undefined, { ref: false })]);
      await inner.close();
    },
  };
  inner.onmessage = (message) => {
    const frame = toFrame(message);
    if (!frame) return;
    if (frame.method === undefined) unanswered.delete(frame.id);
    tap.frame('server', frame);
    if (isMessage(frame)) transport.onmessage?.(frame);
  };
  const ended = new Promise<string>((resolve) => {
    inner.onclose = () => {
      resolve('was disconnected');
      transport.onclose?.();
    };
  });
  return { transport, ended };
}

/** A process starts through the runner, as every other does. HTTP is the SDK's. */
export function openTransport(launch: Launch, tap: Tap): TappedTransport {
  const start = resolveStart(launch.server, launch);
  return start.transport === 'stdio' ? overStdio(launch, tap) : overHttp(start, tap);
}
