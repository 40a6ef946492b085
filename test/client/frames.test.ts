import { expect, test } from 'vitest';
import { readFrames } from '../../client/frames.ts';

async function framesOf(type, text) {
  const bytes = [...Buffer.from(text)].map((byte) => Uint8Array.of(byte));
  const frames = [];
  for await (const frame of readFrames(type, ReadableStream.from(bytes))) frames.push(JSON.parse(frame));
  return frames;
}

test.each([
  ['application/x-ndjson', '"é🙂"\n\n2\r\n{"cut'],
  ['text/event-stream; charset=utf-8', ': keep-alive\n\nid: 1\ndata: "é🙂"\n\ndata: 2\r\n\r\ndata: {"cut'],
])('%s gives whole frames only, however the bytes arrive', async (type, text) => {
  expect(await framesOf(type, text)).toEqual(['é🙂', 2]);
});
