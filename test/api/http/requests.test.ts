import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer, type TestServer } from '../../support/server.ts';
import { open, post, send, sendBytes } from './raw.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  await server.built();
});
afterAll(() => server.close());

const get = (path: string, headers = {}) =>
  send(server.url, path, { headers: { ...server.headers, ...headers } });

describe('bodies', () => {
  const json = 'application/json';
  test.each([
    ['an empty object', json, '{}', '200'],
    ['a BOM and a charset', 'Application/JSON; charset=UTF-8', '\ufeff{}\r\n', '200'],
    ['broken JSON', json, '{', '400 AB8001'],
    ['no bytes', json, '', '400 AB8001'],
    ['bytes that are not UTF-8', json, Buffer.from('{"paths":["\xff"]}', 'latin1'), '400 AB8001'],
    ['null', json, 'null', '400 AB8002'],
    ['a string for a list', json, '{"paths":"a"}', '400 AB8002'],
    ['a __proto__ key', json, '{"__proto__":{}}', '400 AB8002'],
    ['deep nesting', json, `{"paths":${'['.repeat(30_000)}${']'.repeat(30_000)}}`, '400 AB8002'],
    ['plain text', 'text/plain', '{}', '415 AB8009'],
    ['no type', undefined, '{}', '415 AB8009'],
  ])('%s', async (_name, type, body, expected) => {
    const headers = { ...server.headers, 'content-type': type };
    const response = await send(server.url, '/api/project/rebuild', { method: 'POST', headers, body });
    expect(response.outcome).toBe(expected);
  });

  function beginPost(more) {
    const { host, port } = new URL(server.url);
    const headers = { ...server.headers, host, 'content-type': json, ...more };
    const head = Object.entries(headers).map((header) => `${header.join(': ')}\r\n`);
    const socket = connect(Number(port), '127.0.0.1');
    socket.write(`POST /api/project/rebuild HTTP/1.1\r\n${head.join('')}\r\n`);
    return socket;
  }

  test.each([
    ['too large', 'keep-alive', {}, 'AB8010'],
    ['too large', 'close', {}, 'AB8010'],
    ['of another type', 'close', { 'content-type': 'text/plain' }, 'AB8009'],
    ['without the token', 'close', { 'x-agent-bundle-session': 'wrong' }, 'AB8004'],
  ])(
    'a client that reads only after sending hears of a body %s (%s)',
    async (_name, connection, more, code) => {
      // More than the sockets' buffers hold.
      const body = '{}'.padEnd(32 * 2 ** 20);
      const socket = beginPost({ connection, 'content-length': body.length, ...more });
      await once(socket.end(body), 'finish');
      const [, answer] = (await text(socket)).split('\r\n\r\n');
      expect(JSON.parse(answer).diagnostic.code).toBe(code);
    },
  );

  test.each(['ends', 'falls silent'])(
    'a client that %s inside a refused body gets one answer, and then the end',
    async (how) => {
      const socket = beginPost({ 'content-length': 2 ** 40 });
      await once(socket, 'readable');
      if (how === 'ends') socket.end();
      expect((await text(socket)).match(/HTTP\/1\.1 \d+/g)).toEqual(['HTTP/1.1 413']);
    },
  );

  test("an operation's own limit outranks the default", async () => {
    const body = { routeId: 'tool:none/none', input: 'x'.repeat(1_000_000) };
    const { status } = await post(server.url, '/api/routes/invocations', server.headers, body);
    expect([404, 409]).toContain(status);
  });

  test.each([
    [{}, '/routeId', '`routeId` is required.'],
    [{ routeId: 'a', cwd: '/' }, '/cwd', '`cwd` is not a known field.'],
    [{ routeId: 'a', stream: 'true' }, '/stream', '`stream` must be a boolean.'],
    [{ routeId: 'a', surface: { kind: 'cli' } }, '/surface/command', '`surface.command` is required.'],
    [
      { routeId: 'a', surface: { kind: 'x' } },
      '/surface/kind',
      expect.stringContaining('one of "mcp", "cli"'),
    ],
  ])('the refusal of %j names the field', async (body, pointer, message) => {
    const { json } = await post(server.url, '/api/routes/invocations', server.headers, body);
    expect(json.diagnostic).toMatchObject({ code: 'AB8237', pointer, message });
  });
});

test.each(['0x10', '1e2', '1e400', '1.0', '01', '%201', '', '-1', 'true', '1&after=1', '9007199254740992'])(
  'after=%s is no cursor',
  async (after) => expect((await get(`/api/trace?after=${after}`)).outcome).toBe('400 AB8240'),
);

test.each([
  ['/api/trace?after=99999', '409 AB8241'],
  ['/api/trace/stream?after=99999', '409 AB8241'],
  ['/api/logs/replay?after=99999', '409 AB8092'],
  ['/api/logs/stream?after=x', '400 AB8091'],
  ['/api/project/events?after=99999', '409 AB8006'],
  ['/api/routes/invocations?limit=201', '400 AB8237'],
  ['/api/routes/invocations/inv_0', '404 AB8231'],
  ['/api/routes/invocations/inv_0/stream', '404 AB8231'],
  [`/api/routes/invocations/${'x'.repeat(200)}`, '400 AB8237'],
  ['/api/routes/invocations/%zz', '400 AB8005'],
  ['/routes/%zz', '400 AB8005'],
  ['/tracer', '404 AB8007'],
  ['/api/nothing', '404 AB8007'],
  ['/assets/../../package.json', '404 AB8007'],
  ['/assets/..%2f..%2findex.js', '404 AB8007'],
])('GET %s is %s', async (path, expected) => expect((await get(path)).outcome).toBe(expected));

test.each(['DELETE', 'PROPFIND'])('%s is told which methods there are', async (method) => {
  const response = await send(server.url, '/api/routes/invocations?limit=1', {
    method,
    headers: server.headers,
  });
  expect([response.outcome, response.headers.allow]).toEqual(['405 AB8007', 'GET, POST']);
});

test.each([
  ['not HTTP', 'hello\r\n\r\n'],
  ['oversized headers', `GET / HTTP/1.1\r\nx: ${'x'.repeat(17_000)}\r\n\r\n`],
])('a request that is %s gets a diagnostic', async (_name, bytes) => {
  const [head, body] = (await sendBytes(server.url, bytes)).split('\r\n\r\n');
  expect(head).toMatch(/^HTTP\/1.1 400 /);
  expect(JSON.parse(body).diagnostic.code).toBe('AB8027');
});

test('Last-Event-ID outranks `after`, and each event has its sequence as its id', async () => {
  const headers = { ...server.headers, 'last-event-id': '1' };
  const response = await open(server.url, '/api/project/events?after=0', { headers });
  const lines = createInterface(response)[Symbol.asyncIterator]();
  expect((await lines.next()).value).toBe('id: 2');
  expect(JSON.parse((await lines.next()).value.replace('data: ', '')).sequence).toBe(2);
  response.destroy();
  expect((await get('/api/project/events', { 'last-event-id': '1e3' })).outcome).toBe('400 AB8006');
});

describe('the Workbench', () => {
  test.each([
    '/?code=x',
    '/routes/mcp/a/tool/b.c',
    '/trace',
    '/trace/trc_1',
    '/problems',
    '/sessions',
    '/advanced/logs',
  ])('%s is the page, locked down and with no secret', async (path) => {
    const { status, headers, body } = await send(server.url, path);
    expect(status).toBe(200);
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(/script-src 'self';.*frame-ancestors 'none'/),
    });
    expect(headers).not.toHaveProperty('set-cookie');
    expect(body).not.toContain(server.token);
  });

  test("the page's script is served", async () => {
    const [, path] = (await send(server.url, '/')).body.match(/<script[^>]* src="([^"]+)"/);
    const { status, headers } = await send(server.url, path);
    expect([status, headers['content-type']]).toEqual([200, 'text/javascript; charset=utf-8']);
  });

  test('a page at localhost moves to the origin that the guard allows', async () => {
    const host = `localhost:${new URL(server.url).port}`;
    const { status, headers } = await send(server.url, '/trace?correlation=a', { headers: { host } });
    expect([status, headers.location]).toEqual([307, `${server.url}/trace?correlation=a`]);
  });
});

test('no bad request, not even one that breaks off, is taken for a fault of the server', async () => {
  const headers = { ...server.headers, 'content-type': 'application/json', 'content-length': 100 };
  const cut = request(`${server.url}/api/project/rebuild`, { method: 'POST', headers });
  await new Promise((resolve) => cut.on('error', resolve).write('{', () => cut.destroy()));
  const { records } = (await get('/api/logs/replay')).json.replay;
  expect(records.filter(({ kind }) => kind === 'request.failed')).toEqual([]);
});
