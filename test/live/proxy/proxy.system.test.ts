import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { boundary, sized } from '../../limits/page.ts';
import { startCli } from '../../support/cli.ts';
import { scratchProject, toolSource } from '../../support/project.ts';
import { startServer, startServerProcess, type TestServer } from '../../support/server.ts';
import { connect, plainServer, versionTool, type Way } from './support.ts';

const toolPath = 'src/mcp/notes/tools/version.tsx';
const changed = 'notifications/tools/list_changed';
const patient = { timeout: 15_000 };
const ways: Way[] = [
  { sdk: '1.x', over: 'stdio' },
  { sdk: '2.x', over: 'stdio' },
  { sdk: '1.x', over: 'http' },
  { sdk: '2.x', over: 'http' },
];
const [oldStdio, newStdio, oldHttp, newHttp] = ways;
let dev: TestServer;

beforeAll(async () => {
  dev = await startServer({
    'agent-bundle.config.ts': `export default { plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { plain: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/plain.mjs'] } } } };`,
    'assets/plain.mjs': plainServer,
    [toolPath]: versionTool('one'),
    'src/mcp/thrower/tools/fail.tsx': toolSource(
      '({ text }) => { console.error(text); throw new Error(text + process.env.PLANTED); }',
    ),
  });
  expect(
    (await dev.built()).build.lastAttempt.diagnostics.filter(({ severity }) => severity === 'error'),
  ).toEqual([]);
});
afterAll(() => dev.close());

async function rebuild(version: string) {
  dev.project.write({ [toolPath]: versionTool(version) });
  await dev.client.POST('/api/project/rebuild', { body: {} });
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('every kind of client outlives a rebuild, and its call in flight ends on the old build', async () => {
  const clients = await Promise.all(ways.map((way) => connect(way, dev)));
  for (const [index, { client }] of clients.entries()) {
    expect(client.getServerCapabilities().tools).toEqual({ listChanged: true });
    if (ways[index].sdk === '2.x') await client.listen({ toolsListChanged: true });
  }
  const slow = clients.map(({ call }, index) => call('version', { text: dev.project.path(`go${index}`) }));
  await expect
    .poll(() => ways.every((_, index) => existsSync(dev.project.path(`go${index}.waiting`))), patient)
    .toBe(true);
  await rebuild('two');
  for (const { heard, call } of clients) {
    await expect.poll(() => heard, patient).toContain(changed);
    expect(await call('version')).toBe('two');
  }
  dev.project.write({ go0: '', go1: '', go2: '', go3: '' });
  expect(await Promise.all(slow)).toEqual(['one', 'one', 'one', 'one']);
});

test.each([oldStdio, oldHttp])(
  'progress, logs, cancellation and questions pass through over $over',
  async (way) => {
    const capabilities = { roots: {}, sampling: {}, elicitation: {} };
    const { client, call, heard } = await connect(way, dev, { server: 'plain', capabilities });
    client.fallbackRequestHandler = async ({ method }) => ({ answered: method });
    for (const method of ['roots/list', 'sampling/createMessage', 'elicitation/create'])
      expect(JSON.parse(await call('ask', { method }))).toEqual({ answered: method });
    const stop = new AbortController();
    const options = { signal: stop.signal, onprogress: () => stop.abort('Seen') };
    await expect(call('hang', { text: 'hello' }, options)).rejects.toThrow('Seen');
    await expect.poll(async () => JSON.parse(await call('seen')).cancelled).toBe(1);
    expect(heard).toContain('notifications/message');
  },
);

test.each([newStdio, newHttp])('a new client falls back for an old server over $over', async (way) => {
  const { call } = await connect(way, dev, { server: 'plain' });
  expect(JSON.parse(await call('seen')).client).toBe('claude-code');
});

test('a crash lasts until the next build, whose server is told all that the first was', async () => {
  const project = dev.project.root;
  const { client, call, heard } = await connect(oldStdio, dev, {
    server: 'plain',
    env: { CLAUDE_PROJECT_DIR: dev.project.path('assets') },
  });
  await client.setLoggingLevel('debug');
  await expect(call('crash')).rejects.toThrow(/AB8024.*exited with code 3/);
  await expect(call('seen')).rejects.toThrow('AB8024');
  const problems = async () =>
    (await dev.client.GET('/api/application')).data.application.diagnostics.map(({ code }) => code);
  expect(await problems()).toContain('AB8024');
  await rebuild('three');
  await expect.poll(() => heard, patient).toContain(changed);
  expect(await problems()).not.toContain('AB8024');
  const meta = { 'claudecode/toolUseId': 'toolu_1' };
  const seen = JSON.parse(await call('seen', {}, { _meta: meta }));
  expect(seen).toMatchObject({ client: 'claude-code', level: 'debug', project, cwd: project, meta });
  await client.close();
  await expect.poll(() => isAlive(seen.pid), patient).toBe(false);
});

test('a build whose server cannot start leaves the host on the last one, and says so', async () => {
  const { call } = await connect(oldHttp, dev, { server: 'plain' });
  const { pid } = JSON.parse(await call('seen'));
  dev.project.write({ 'assets/plain.mjs': 'process.exit(4);' });
  await rebuild('four');
  const logs = async () => JSON.stringify((await dev.client.GET('/api/logs/replay')).data);
  await expect.poll(logs, patient).toMatch(/AB8032[^}]*exited with code 4/);
  expect(JSON.parse(await call('seen')).pid).toBe(pid);

  const late = await connect(oldStdio, dev, { server: 'plain' });
  await expect(late.call('seen')).rejects.toThrow('AB8024');
  dev.project.write({ 'assets/plain.mjs': plainServer });
  await rebuild('five');
  await expect.poll(() => late.heard, patient).toContain(changed);
  expect(JSON.parse(await late.call('seen')).client).toBe('claude-code');
});

test('the trace has each frame under its session, and no payload', async () => {
  const env = { AGENT_BUNDLE_DEV_SESSION: 'hs_0123456789abcdef' };
  const { client, call } = await connect(oldStdio, dev, { server: 'plain', target: 'codex', env });
  const stop = new AbortController();
  const _meta = { 'agent-bundle/correlationId': 'mine', 'x-codex-turn-metadata': { session_id: 'thread-1' } };
  await call('hang', { text: 'planted' }, { signal: stop.signal, onprogress: () => stop.abort() }).catch(
    () => {},
  );
  await call('seen', { text: 'planted' }, { _meta });
  await client.close();
  const entries = async () =>
    (await dev.client.GET('/api/trace')).data.entries.filter(
      ({ correlation }) => correlation.host === 'codex',
    );
  const kinds = 'session.started request response notification progress logging stderr session.closed'.split(
    ' ',
  );
  await expect
    .poll(async () => (await entries()).map(({ kind }) => kind), patient)
    .toEqual(expect.arrayContaining(kinds.map((kind) => `mcp.${kind}`)));
  const all = await entries();
  expect(all[0].correlation.sessionId).toBe(env.AGENT_BUNDLE_DEV_SESSION);
  expect(all.findLast(({ kind }) => kind === 'mcp.response')).toMatchObject({
    status: 'ok',
    correlation: {
      correlationId: 'mine',
      sessionId: 'thread-1',
      routeId: 'tool:plain/seen',
      epochId: expect.any(String),
    },
  });
  // No hook has reported, so the call is what names the terminal's session.
  expect(all.filter(({ kind }) => kind === 'session.attached')).toMatchObject([
    { correlation: { sessionId: 'thread-1' }, href: `/sessions?session=${env.AGENT_BUNDLE_DEV_SESSION}` },
  ]);
  expect(all.find(({ kind }) => kind === 'mcp.session.closed').correlation.sessionId).toBe('thread-1');
  const written = JSON.stringify([all, (await dev.client.GET('/api/logs/replay')).data]);
  expect(written).toContain('AB8031');
  expect(written).not.toContain('planted');
});

test('what a tool is sent, finds in its environment or throws stays out of the trace and the logs', async () => {
  const planted = ['plumcake', '/srv/vault/ledger', 'quincejam'];
  vi.stubEnv('PLANTED', planted[2]);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { call } = await connect(oldHttp, dev, { server: 'thrower' });
  const answer = await call('fail', { text: `${planted[0]} ${planted[1]} ` });
  for (const secret of planted) expect(answer).toContain(secret);
  const written = async () =>
    JSON.stringify([
      (await dev.client.GET('/api/trace')).data,
      (await dev.client.GET('/api/logs/replay')).data,
    ]);
  await expect.poll(written, patient).toMatch(/thrower wrote \d+ bytes to stderr/);
  const seen = await written();
  expect(seen).toContain('tool:thrower/fail failed');
  for (const secret of [...planted, dev.project.root]) expect(seen).not.toContain(secret);
});

const modernMeta = (version = '2026-07-28') => ({
  'io.modelcontextprotocol/protocolVersion': version,
  'io.modelcontextprotocol/clientCapabilities': {},
});

function post({
  to = dev,
  path = 'notes',
  headers = {},
  method = 'tools/list',
  params = { _meta: modernMeta() },
}) {
  return fetch(`${to.url}/mcp/host/${path}`, {
    method: 'POST',
    headers: {
      'x-agent-bundle-session': to.token,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': method,
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  });
}

test('clients with no session may use one id at once', async () => {
  const ask = async (text: string) => {
    const params = { name: 'version', arguments: { text }, _meta: modernMeta() };
    return (await post({ method: 'tools/call', params, headers: { 'mcp-name': 'version' } })).json();
  };
  const slow = ask(dev.project.path('same'));
  await expect.poll(() => existsSync(dev.project.path('same.waiting')), patient).toBe(true);
  const answer = { id: 1, result: { content: [{ type: 'text' }] } };
  expect(await ask('')).toMatchObject(answer);
  dev.project.write({ same: '' });
  expect(await slow).toMatchObject(answer);
});

test('each bad request gets its status and code', async () => {
  const old = { 'mcp-protocol-version': '2025-11-25' };
  for (const [request, status, code] of [
    [{ headers: { origin: dev.url } }, 403, 'AB8003'],
    [{ headers: { 'x-agent-bundle-session': 'wrong' } }, 403, 'AB8004'],
    [{ path: 'absent' }, 404, 'AB8028'],
    [{ path: 'notes?target=emacs' }, 400, 'AB8030'],
    [{ headers: { 'x-agent-bundle-dev-session': 'not an id' } }, 400, 'AB8030'],
    [{ headers: { 'x-agent-bundle-link': 'open' } }, 400, 'AB8030'],
    [{ headers: { 'x-agent-bundle-link': 'open', origin: dev.url } }, 403, 'AB8003'],
    [{ headers: { 'x-agent-bundle-link': 'open', 'x-agent-bundle-session': 'wrong' } }, 403, 'AB8004'],
    [{ headers: { 'mcp-method': 'prompts/list' } }, 400, -32020],
    [{ method: 'tools/call', params: { name: 'version', _meta: modernMeta() } }, 400, -32020],
    [{ params: JSON.parse(`${'['.repeat(600)}${']'.repeat(600)}`) }, 400, 'AB8030'],
    [{ method: 'no/such' }, 404, -32601],
    [{ headers: old, params: {} }, 400, -32000],
    [{ headers: { ...old, 'mcp-session-id': 'gone' }, params: {} }, 404, -32001],
  ]) {
    const response = await post(request);
    const { diagnostic, error } = await response.json();
    expect([request, response.status, (diagnostic ?? error).code]).toEqual([request, status, code]);
  }
});

boundary(
  'A line from a client',
  async (bytes) => {
    const ping = sized(bytes, (padding) => ({ jsonrpc: '2.0', id: 1, method: 'ping', params: { padding } }));
    const { child, output, ended } = startCli(dev.project.root, ['dev', 'proxy', '--server', 'notes']);
    onTestFinished(() => void child.kill());
    child.stdin.on('error', () => {}).write(`${JSON.stringify(ping)}\n`);
    // Its input stays open, as a host would leave it.
    await expect.poll(() => output.stdout !== '' || child.exitCode !== null, patient).toBe(true);
    child.stdin.end();
    const { code, stdout, stderr } = await ended;
    return [code, stdout && JSON.parse(stdout), stderr];
  },
  [
    [0, { jsonrpc: '2.0', id: 1, result: {} }, ''],
    [1, '', 'AB8030: A line has more than 32 MiB.\n'],
  ],
);

test('past 32 sessions, the longest idle gives way', async () => {
  // With no build there is no process to start.
  const broken = await startServer({ 'agent-bundle.config.ts': 'export default {' });
  onTestFinished(broken.close);
  await broken.built();
  const send = async (frame: object, session = {}) => {
    const response = await post({
      to: broken,
      headers: { 'mcp-protocol-version': '2025-11-25', ...session },
      ...frame,
    });
    await response.text();
    return response;
  };
  const params = {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  };
  const ids = [];
  while (ids.length < 33)
    ids.push((await send({ method: 'initialize', params })).headers.get('mcp-session-id'));
  const ping = async (id: string) =>
    (await send({ method: 'ping', params: {} }, { 'mcp-session-id': id })).status;
  expect([await ping(ids[0]), await ping(ids[1])]).toEqual([404, 200]);
});

test('a connection may begin before the dev server, and outlives its death', async () => {
  const project = scratchProject({ [toolPath]: versionTool('one') });
  onTestFinished(project.remove);
  const early = await connect(oldStdio, { project });
  expect(await early.client.listTools()).toEqual({ tools: [] });
  await expect(early.call('version')).rejects.toThrow('AB8025');

  const first = await startServerProcess(project);
  onTestFinished(first.close);
  await expect.poll(() => early.heard, patient).toContain(changed);
  expect(await early.call('version')).toBe('one');
  const modern = await connect(newStdio, { project });
  await modern.client.listen({ toolsListChanged: true });
  const lost = expect(early.call('version', { text: project.path('never') })).rejects.toThrow('AB8025');
  await expect.poll(() => existsSync(project.path('never.waiting')), patient).toBe(true);
  first.child.kill('SIGKILL');
  await lost;

  project.write({ [toolPath]: versionTool('two') });
  const second = await startServerProcess(project);
  onTestFinished(second.close);
  await expect.poll(() => modern.heard, patient).toContain(changed);
  for (const { call } of [early, modern]) await expect.poll(() => call('version'), patient).toBe('two');
}, 60_000);
