import { once } from 'node:events';
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../../support/cli.ts';
import { scratchFolder } from '../../support/project.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { pluginFiles, serverSource } from './plugin.ts';

const project = scratchFolder();
const patience = { timeout: 20_000 };
const heard: unknown[] = [];
const handle = toNodeHandler(
  createMcpHandler(() => {
    const made = new McpServer({ name: 'far', version: '1' });
    made.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
    return made;
  }),
);
const remote = createServer((request, response) => {
  heard.push(request.headers['x-key']);
  if (request.url === '/locked') response.writeHead(401).end();
  else void handle(request, response);
});
let server: TestServer;

const application = async () => (await server.client.GET('/api/application')).data?.application;
const routeIds = async () => (await application()).leaves.flatMap(({ routeId }) => routeId ?? []);
const post = (body) => server.client.POST('/api/routes/invocations', { body });
const run = async (routeId: string, input = {}) => (await post({ routeId, input })).data?.invocation;
const list = async (serverName: string) =>
  (await server.client.POST('/api/mcp/servers/{serverName}/listing', { params: { path: { serverName } } }))
    .data?.listing;

beforeAll(async () => {
  await once(remote.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${remote.address().port}`;
  const far = { type: 'http', url: `${url}/mcp`, headers: { 'x-key': `\${UNSET_KEY:-k}` } };
  project.write({
    ...pluginFiles({ notes: serverSource() }, { far, locked: { type: 'http', url: `${url}/locked` } }),
    'fixtures/tool/notes/echo/hello.json': '{"input":{"text":"a"},"expect":{"outcome":"success"}}',
    'fixtures/tool/far/ping/plain.json': '{"input":{}}',
  });
  server = await startServer(project);
  await server.built();
});

afterAll(async () => {
  await server.close();
  remote.close().closeAllConnections();
  project.remove();
});

test('lists every page of a stdio server as leaves, and leaves the manifest alone', async () => {
  await expect
    .poll(routeIds, patience)
    .toEqual([
      'tool:notes/echo',
      'tool:notes/wait',
      'tool:notes/.._fail',
      'resource:notes/about',
      'resource:notes/note',
      'prompt:notes/greet',
    ]);
  const { leaves, diagnostics } = await application();
  expect(diagnostics.filter(({ code }) => /^AB(48|52)/.test(code))).toEqual([]);
  expect(leaves.find(({ name }) => name === 'echo')).toMatchObject({
    surfaces: [{ kind: 'mcp' }],
    fixtures: [{ id: 'hello' }],
  });
  expect((await server.client.GET('/api/routes/manifest')).data?.manifest.routes.servers).toEqual([]);
  const reading = await server.client.GET('/api/documents', {
    params: { query: { leaf: 'tool:notes/echo' } },
  });
  expect(reading.data?.offers[0].name).toBe('mcp__plugin_plain_notes__echo');
});

test.each([
  ['tool:notes/echo', { text: 'a' }, 'success', { kind: 'text', text: 'said a' }],
  ['tool:notes/.._fail', { text: 'b' }, 'represented-error', { kind: 'error', message: 'said b' }],
  ['resource:notes/note', { id: 'a b' }, 'success', { text: 'read notes://note/a%20b' }],
  ['prompt:notes/greet', { who: 'you' }, 'success', { text: 'hi you' }],
])('runs %s', async (routeId, input, kind, root) => {
  expect(await run(routeId, input)).toMatchObject({ outcome: { kind }, document: { root }, diagnostics: [] });
});

test('streams progress, and cancels', async () => {
  const { id } = (await post({ routeId: 'tool:notes/wait', input: {}, stream: true })).data.invocation;
  const params = { path: { invocationId: id } };
  for await (const { data } of server.client.stream('/api/routes/invocations/{invocationId}/stream', {
    params,
  })) {
    expect(data).toMatchObject({ event: { type: 'progress', completed: 1, total: 2 } });
    break;
  }
  const { data } = await server.client.POST('/api/routes/invocations/{invocationId}/cancel', { params });
  expect(data?.invocation.status).toBe('cancelled');
});

test('contacts a remote server only when asked', async () => {
  const checked = await runCli(project.root, 'check', '--json');
  expect(checked.code, checked.stdout).toBe(0);
  expect(checked.stdout).toContain('tool:notes/echo');
  expect(heard).toEqual([]);
  expect(await list('far')).toMatchObject({ state: 'listed', protocolVersion: '2026-07-28' });
  expect(new Set(heard)).toEqual(new Set(['k']));
  expect((await run('tool:far/ping')).projection.mcp.content).toEqual([{ type: 'text', text: 'pong' }]);
  expect(await list('locked')).toMatchObject({
    state: 'failed',
    diagnostics: [{ code: 'AB5211', message: expect.stringContaining('401') }],
  });
}, 30_000);

async function save(before: string) {
  const { epochId } = await application();
  project.write({ 'notes.mjs': serverSource(before) });
  await expect.poll(async () => (await application()).epochId, patience).not.toBe(epochId);
  return { routeId: 'tool:notes/echo', input: {}, epochId: (await application()).epochId };
}

test('repeats a run after a save only while the new listing calls the tool read-only', async () => {
  heard.length = 0;
  expect((await post(await save('// Edited.'))).data?.invocation.status).toBe('succeeded');
  expect((await post(await save('delete tools[0].annotations;'))).error?.diagnostic.code).toBe('AB8239');
  expect((await post(await save('throw new Error("early");'))).error?.diagnostic.code).toBe('AB5221');
  expect((await application()).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'AB5210', sourcePath: 'notes.mjs' }),
  );
  expect(await routeIds()).toEqual(expect.arrayContaining(['tool:notes/echo', 'tool:far/ping']));
  expect(heard).toEqual([]);
}, 60_000);
