import {
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { type Frame, isRequest, type RequestId } from '../../base/jsonrpc/frames.ts';
import { type Launch, openConnection } from '../../invoke/mcp/connection.ts';
import type { Sender } from '../../invoke/mcp/frame-trace.ts';

/** Sees all that passes, before the SDK has checked or changed it. */
export interface Tap {
  frame(sender: Sender, frame: Frame): void;
  output(kind: 'stderr' | 'stdout', text: string): void;
  /** A request ended without a frame: over HTTP, its stream was dropped or never opened. */
  abandoned(id: RequestId): void;
}

function isMessage(frame: unknown): frame is JSONRPCMessage {
  return [isJSONRPCResultResponse, isJSONRPCErrorResponse, isJSONRPCRequest, isJSONRPCNotification].some(
    (isKind) => isKind(frame),
  );
}

/** A connection as the SDK's client takes it. `ended` resolves when the server is gone, with how it went. */
export function openTransport(launch: Launch, tap: Tap): { transport: Transport; ended: Promise<string> } {
  const { remote } = launch.server;
  const unanswered = new Set<unknown>();
  const connection = openConnection({
    ...launch,
    onFrame(frame) {
      if (frame.method === undefined) unanswered.delete(frame.id);
      tap.frame('server', frame);
      if (isMessage(frame)) transport.onmessage?.(frame);
    },
    onStderr: (text) => tap.output('stderr', text),
    onNoise: (line) => tap.output('stdout', line),
  });
  const transport: Transport = {
    // By these two keys the SDK knows stdio, where silence after `server/discover` means an older server.
    ...(!remote && { pid: null, stderr: null }),
    hasPerRequestStream: remote?.transport === 'streamable-http',
    setProtocolVersion: connection.setProtocolVersion,
    start: async () => {},
    async send(frame: Frame, options) {
      function abandon(): void {
        if (isRequest(frame) && unanswered.delete(frame.id)) tap.abandoned(frame.id);
      }
      if (remote && isRequest(frame)) unanswered.add(frame.id);
      options?.requestSignal?.addEventListener('abort', abandon);
      tap.frame('client', frame);
      await connection.send(frame, options)?.catch((error: unknown) => {
        abandon();
        throw error;
      });
    },
    close: connection.close,
  };
  void connection.ended.then(() => transport.onclose?.());
  return { transport, ended: connection.ended };
}
