import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Operation } from '../operations/dispatch.ts';

type StreamType = NonNullable<Operation['stream']>;

const keepAliveMs = 15_000;

const formats: Record<StreamType, { frame(message: object): string; keepAlive: string }> = {
  'text/event-stream': {
    frame: (message) =>
      `${'sequence' in message ? `id: ${message.sequence}\n` : ''}data: ${JSON.stringify(message)}\n\n`,
    keepAlive: ':\n\n',
  },
  'application/x-ndjson': { frame: (message) => `${JSON.stringify(message)}\n`, keepAlive: '\n' },
};

/** Takes the next message only when the socket has room for it. `signal` must abort when the response closes. */
export async function writeStream(
  response: ServerResponse,
  type: StreamType,
  messages: AsyncIterable<object>,
  signal: AbortSignal,
): Promise<void> {
  const { frame, keepAlive } = formats[type];
  const label = response.req.headers.accept === 'text/plain' ? 'text/plain; charset=utf-8' : type;
  response.writeHead(200, { 'content-type': label }).flushHeaders();
  const timer = setInterval(() => response.writableNeedDrain || response.write(keepAlive), keepAliveMs);
  try {
    for await (const message of messages) {
      if (!response.write(frame(message))) await once(response, 'drain', { signal });
    }
    response.end();
  } finally {
    clearInterval(timer);
  }
}
