import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { postReceipt } from '../../../server/runtime/events/post-receipt.ts';
import { boundary } from '../../limits/page.ts';

test.each(['answers', 'is silent', 'never ends', 'talks garbage', 'resets'])(
  'a post arrives and settles when the endpoint %s',
  async (manner) => {
    const seen: unknown[] = [];
    const server = createServer(async (request, response) => {
      seen.push([request.url, request.headers.authorization, await text(request)]);
      if (manner === 'answers') response.writeHead(204).end();
      if (manner === 'never ends') response.write('more');
      if (manner === 'talks garbage') request.socket.write('\0garbage');
      if (manner === 'resets') request.socket.resetAndDestroy();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = server.address();
    const url = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
    await postReceipt(url, 'two\r\nlines', '{}');
    await postReceipt(url.replace('127.0.0.1', 'localhost'), 'key', '{}');
    await postReceipt(url, 'key', '"é"');
    await expect.poll(() => seen).toEqual([['/api/trace/receipts', 'Bearer key', '"é"']]);
  },
);

boundary(
  "A hook's receipt",
  async (bytes) => {
    const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const first = once(server, 'request');
    await postReceipt(url, 'sized', ' '.repeat(bytes));
    await postReceipt(url, 'next', '{}');
    return (await first)[0].headers.authorization;
  },
  ['Bearer sized', 'Bearer next'],
);
