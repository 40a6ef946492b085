import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeStream } from '../../../server/api/http/stream.ts';
import { listen } from '../../../server/base/net/listen.ts';
import { createBoundedLog, replayGap } from '../../../server/base/trace/bounded-log.ts';
import { open } from './raw.ts';

async function followed(type: Parameters<typeof writeStream>[1]) {
  const log = createBoundedLog({ count: 10, bytes: Number.POSITIVE_INFINITY }, replayGap);
  const { server, origin } = await listen(0);
  onTestFinished(() => server.close().closeAllConnections());
  const served = { response: undefined, ended: false };
  server.on('request', async (_request, response) => {
    const controller = new AbortController();
    response.on('close', () => controller.abort());
    served.response = response;
    await writeStream(response, type, log.follow(0, controller.signal), controller.signal).catch(() => {});
    served.ended = true;
  });
  // This resolves only if the headers go out before the first message.
  const reader = (await open(origin, '/')).on('error', () => {});
  return { log, served, reader };
}

test('a reader that stalls holds one message in memory, and then gets a gap and the newest', async () => {
  const { log, served, reader } = await followed('application/x-ndjson');
  const text = 'x'.repeat(100_000);
  for (let count = 0; count < 600; count++) {
    log.append((sequence) => ({ sequence, text }));
    await new Promise(setImmediate);
  }
  expect(served.response.writableLength).toBeLessThan(2 * text.length);

  let cursor = 0;
  let gaps = 0;
  for await (const line of createInterface(reader)) {
    if (line === '') continue;
    const message = JSON.parse(line);
    expect(message.requestedAfterSequence ?? message.sequence - 1).toBe(cursor);
    cursor = message.latestDroppedSequence ?? message.sequence;
    if (message.type === 'replay.gap') gaps++;
    if (cursor === 600) break;
  }
  reader.destroy();
  expect([cursor, gaps]).toEqual([600, 1]);
});

test.each([
  ['text/event-stream', ':\n\n'],
  ['application/x-ndjson', '\n'],
] as const)('a quiet %s stream sends keep-alives until its reader leaves', async (type, keepAlive) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { served, reader } = await followed(type);
  vi.advanceTimersByTime(15_000);
  await expect.poll(() => reader.read()?.toString()).toBe(keepAlive);
  reader.destroy();
  await expect.poll(() => served.ended).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test('a reader that accepts only plain text gets the same frames under that type', async () => {
  const { server, origin } = await listen(0);
  onTestFinished(() => server.close().closeAllConnections());
  server.on('request', (_request, response) =>
    writeStream(response, 'application/x-ndjson', Readable.from([{ a: 1 }]), new AbortController().signal),
  );
  const read = async (accept: string) => {
    const response = await fetch(origin, { headers: { accept } });
    return [response.headers.get('content-type'), await response.text()];
  };
  expect(await read('text/plain')).toEqual(['text/plain; charset=utf-8', '{"a":1}\n']);
  expect(await read('text/plain, */*')).toEqual(['application/x-ndjson', '{"a":1}\n']);
});
