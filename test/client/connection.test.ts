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
  const ask = async (method: string, body: string) => {
    const headers = { 'content-length': body.length };
    return text(await send(`http://127.0.0.1:${server.address().port}`, { method, headers }, body));
  };
  return { server, seen, ask };
}

test('a GET keeps its connection, and is sent once on a new one when the server has just closed it', async () => {
  const { server, seen, ask } = await echoServer();
  await ask('GET', 'one');
  await ask('GET', 'two');
  server.closeAllConnections();
  expect(await ask('GET', 'three')).toBe('three');
  expect(seen.map(({ body, port }) => [body, port === seen[0].port])).toEqual([
    ['one', true],
    ['two', true],
    ['three', false],
  ]);
});

test('a POST arrives once when the server has just closed every connection', async () => {
  const { server, seen, ask } = await echoServer();
  await ask('GET', 'one');
  await ask('POST', 'two');
  server.closeAllConnections();
  expect(await ask('POST', 'three')).toBe('three');
  expect(seen.map(({ body }) => body)).toEqual(['one', 'two', 'three']);
});

test('does not repeat a request whose own connection broke', async () => {
  const { seen, ask } = await echoServer();
  await expect(ask('GET', 'break')).rejects.toMatchObject({ code: 'ECONNRESET' });
  expect(seen).toHaveLength(1);
});

test.each([
  ['GET', 2],
  ['POST', 1],
  ['PUT', 1],
  ['DELETE', 1],
])('a %s that is reset is sent %i times in all, however many connections are kept', async (method, times) => {
  const { seen, ask } = await echoServer();
  await Promise.all(['one', 'two', 'three'].flatMap((body) => [ask('GET', body), ask(method, body)]));
  await expect(ask(method, 'break')).rejects.toMatchObject({ code: 'ECONNRESET' });
  expect(seen.filter(({ body }) => body === 'break')).toHaveLength(times);
});
