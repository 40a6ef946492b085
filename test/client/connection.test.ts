import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { send } from '../../client/node-http.ts';

async function echoServer() {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    seen.push({ body, port: request.socket.remotePort });
    if (body === 'break') request.socket.destroy();
    else response.end(body);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const post = async (body: string) =>
    text(await send(`http://127.0.0.1:${server.address().port}`, { method: 'POST' }, body));
  return { server, seen, post };
}

test('keeps its connection, and sends once on a new one when the server has just closed it', async () => {
  const { server, seen, post } = await echoServer();
  await post('one');
  await post('two');
  server.closeAllConnections();
  expect(await post('three')).toBe('three');
  expect(seen.map(({ body, port }) => [body, port === seen[0].port])).toEqual([
    ['one', true],
    ['two', true],
    ['three', false],
  ]);
});

test('does not repeat a request whose own connection broke', async () => {
  const { seen, post } = await echoServer();
  await expect(post('break')).rejects.toMatchObject({ code: 'ECONNRESET' });
  expect(seen).toHaveLength(1);
});

test('tries only one more connection, however many it keeps', async () => {
  const { seen, post } = await echoServer();
  await Promise.all(['one', 'two', 'three'].map(post));
  await expect(post('break')).rejects.toMatchObject({ code: 'ECONNRESET' });
  expect(seen.filter(({ body }) => body === 'break')).toHaveLength(2);
});
