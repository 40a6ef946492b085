import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pluginFiles, serverSource } from '../../invoke/mcp/plugin.ts';
import { scratchFolder } from '../../support/project.ts';
import { startServerProcess, type TestServerProcess } from '../../support/server.ts';
import { everythingSource, modernSource, openSession, sessionPath, startHttpServers } from './support.ts';

const project = scratchFolder();
let server: TestServerProcess;
let http: Awaited<ReturnType<typeof startHttpServers>>;

beforeAll(async () => {
  http = await startHttpServers();
  const sources = {
    everything: everythingSource,
    modern: modernSource,
    paged: serverSource(`console.log('hello');
answers['resources/read'] = () => process.exit(3);
unknown = () => process.exit(1);`),
    broken: `console.error('no database'); process.exit(2);`,
  };
  project.write(
    pluginFiles(sources, {
      'everything-http': { type: 'http', url: `${http.origin}/everything`, headers: { 'X-Team': 'hunter2' } },
      'modern-http': { type: 'http', url: `${http.origin}/modern` },
      keyed: {
        command: 'node',
        args: [`\${CLAUDE_PLUGIN_ROOT}/paged.mjs`, '--api-key', 'hunter2', `\${HOME}`],
        env: { MODE: 'fast', SERVICE_KEY: 'hunter2', PLACE: `\${HOME}` },
      },
    }),
  );
  server = await startServerProcess(project);
  await server.built();
});
afterAll(() => Promise.all([server?.close(), http?.close()]).finally(project.remove));

const textOf = ({ result }) => result.content.map(({ text }) => text).join('\n');
const traceOf = async ({ id }) =>
  (await server.client.GET('/api/trace')).data.entries.filter(
    ({ correlation }) => correlation.mcpSessionId === id,
  );

describe.concurrent.each([
  ['everything', 'stdio'],
  ['everything-http', 'streamable-http'],
])('server-everything as %s', (serverName, transport) => {
  test('lists, reads, completes, logs, subscribes, cancels and restarts', async () => {
    const session = await openSession(server, { serverName });
    const { run, seen } = session;
    const call = (name, input = {}, rest = {}) => run('tools/call', { name, arguments: input, ...rest });
    expect(session.connection).toMatchObject({ state: 'open', transport, protocolVersion: '2025-11-25' });
    expect((await run('initialize')).result.serverInfo.name).toMatch(/everything/);
    expect((await run('ping')).result).toEqual({});

    const { data: catalog } = await session.get('/catalog');
    for (const [key, operation] of Object.entries({
      tools: 'tools/list',
      resources: 'resources/list',
      resourceTemplates: 'resources/templates/list',
      prompts: 'prompts/list',
    })) {
      expect(catalog[key].length).toBeGreaterThan(0);
      expect((await run(operation)).result[key]).toEqual(expect.arrayContaining(catalog[key]));
    }
    const [{ uri }] = catalog.resources;
    expect((await run('resources/read', { uri })).result.contents[0].uri).toBe(uri);
    expect((await run('resources/read', { uri: 'demo://none' })).error.code).toBeLessThan(0);
    const prompt = await run('prompts/get', { name: 'args-prompt', arguments: { city: 'Oslo' } });
    expect(prompt.result.messages[0].content.text).toContain('Oslo');
    const completion = await run('completion/complete', {
      ref: { type: 'ref/prompt', name: 'completable-prompt' },
      argument: { name: 'department', value: 'E' },
    });
    expect(completion.result.completion.values).toEqual(['Engineering']);
    expect(textOf(await call('echo', { message: 'private words' }, { correlationId: serverName }))).toContain(
      'private words',
    );
    expect(textOf(await call('get-roots-list'))).toContain('agent%20bundle');

    await run('logging/setLevel', { level: 'debug' });
    await run('resources/subscribe', { uri });
    expect((await session.get()).data.session).toMatchObject({ logLevel: 'debug', subscriptions: [uri] });
    await call('toggle-subscriber-updates');
    await seen(({ message }) => message?.method === 'notifications/resources/updated');
    await seen(({ kind, data }) => kind === 'logging' && String(data).includes(uri));
    await run('resources/unsubscribe', { uri });
    expect((await session.get()).data.session.subscriptions).toEqual([]);

    const slow = call('trigger-long-running-operation', { duration: 60, steps: 600 }, { requestId: 'slow' });
    expect(await seen(({ kind }) => kind === 'progress')).toMatchObject({ requestId: 'slow', total: 600 });
    expect((await run('ping', { requestId: 'slow' })).refused.code).toBe('AB8016');
    expect((await session.post('cancel', { requestId: 'slow' })).data).toEqual({ accepted: true });
    expect(await slow).toMatchObject({ status: 409, refused: { code: 'AB8019' } });
    await seen(
      ({ direction, message }) => direction === 'sent' && message.method === 'notifications/cancelled',
    );
    expect((await session.post('cancel', { requestId: 'slow' })).data).toEqual({ accepted: false });

    const { session: restarted } = (await session.post('restart', { revision: '2025-03-26' })).data;
    expect(restarted.connection).toMatchObject({ state: 'open', protocolVersion: '2025-03-26' });
    expect(restarted.logLevel).toBeUndefined();
    expect(textOf(await call('get-sum', { a: 1, b: 2 }))).toContain('3');
    await session.close();
    expect(session.entries.at(-1)).toEqual({ type: 'end' });
    expect(session.entries.some(({ kind }) => kind === 'stderr')).toBe(transport === 'stdio');
    expect((await session.get()).error.diagnostic.code).toBe('AB8015');

    const trace = await traceOf(session);
    const correlated = trace.filter(({ correlation }) => correlation.correlationId === serverName);
    expect(correlated.map(({ kind }) => kind)).toEqual(['mcp.request', 'mcp.response']);
    expect(trace.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['mcp.progress', 'mcp.logging']));
    expect(JSON.stringify(trace)).not.toContain('private words');
  });

  test('answers elicitations, and runs and cancels tasks', async () => {
    const session = await openSession(server, { serverName });
    const { run } = session;
    const start = (input) =>
      run('tools/call', { name: 'simulate-research-query', arguments: input, task: {} });
    const { task } = await start({ topic: 'python', ambiguous: true });

    const asking = run('tools/call', {
      name: 'trigger-elicitation-request',
      arguments: {},
      requestId: 'ask',
    });
    const question = await session.answer({ action: 'accept', content: { name: 'Typed name' } });
    expect(question).toMatchObject({ mode: 'form', requestId: 'ask', requestedSchema: { type: 'object' } });
    expect(textOf(await asking)).toContain('Typed name');
    const url = `${http.origin}/never-opened`;
    const sending = run('tools/call', { name: 'trigger-url-elicitation', arguments: { url } });
    expect(await session.answer({ action: 'decline' })).toMatchObject({ mode: 'url', url });
    expect(textOf(await sending)).toMatch(/declined/);

    const { taskId } = task;
    expect((await run('tasks/list')).result.tasks).toMatchObject([{ taskId }]);
    const waiting = run('tasks/result', { taskId });
    await session.answer({ action: 'accept', content: { interpretation: 'snake' } });
    expect(textOf(await waiting)).toContain('python (snake)');
    expect((await run('tasks/get', { taskId })).result.status).toBe('completed');
    const second = await start({ topic: 'other' });
    expect((await run('tasks/cancel', { taskId: second.task.taskId })).result.status).toBe('cancelled');
    await session.close();
  });
});

test.concurrent.each(['modern', 'modern-http'])('%s speaks 2026-07-28', async (serverName) => {
  const session = await openSession(server, { serverName, revision: '2026-07-28' });
  const { run } = session;
  expect(session.connection).toMatchObject({ protocolVersion: '2026-07-28', serverInfo: { name: 'modern' } });
  expect((await run('ping')).result.supportedVersions).toContain('2026-07-28');
  await run('logging/setLevel', { level: 'error' });
  const greeting = run('tools/call', { name: 'greet' });
  await session.answer({ action: 'accept', content: { name: 'you' } });
  expect(textOf(await greeting)).toBe('Hello, you');
  await run('resources/subscribe', { uri: 'notes://a' });
  expect((await session.get()).data.session.subscriptions).toEqual(['notes://a']);
  await run('resources/unsubscribe', { uri: 'notes://a' });
  expect((await run('tasks/list')).refused.message).toContain('has no tasks/list');

  const waiting = run('tools/call', { name: 'wait', requestId: 'wait' });
  await session.seen(({ message }) => message?.params?.name === 'wait');
  await session.post('cancel', { requestId: 'wait' });
  expect((await waiting).status).toBe(409);
  expect((await traceOf(session)).map(({ summary }) => summary)).toContain(
    `tools/call tool:${serverName}/wait was cancelled`,
  );
  await session.close();
  expect(session.entries.filter(({ kind }) => kind === 'logging').map(({ data }) => data)).toEqual([
    'loud',
    'loud',
  ]);
});

test('a session keeps its epoch through rebuilds, a crash and a restart', async () => {
  const session = await openSession(server, { serverName: 'paged' });
  const names = async (opened) => (await opened.get('/catalog')).data.tools.map(({ name }) => name);
  expect(await names(session)).toEqual(['echo', 'wait', '../fail']);
  expect(await session.seen(({ kind }) => kind === 'stdout')).toMatchObject({ text: 'hello' });
  // More than are retained without a lease.
  for (let count = 0; count < 7; count++) {
    server.project.write({ 'paged.mjs': serverSource(`tools.splice(0, 3, { name: 'v${count}' });`) });
    await server.client.POST('/api/project/rebuild', { body: {} });
  }
  const crashed = await session.run('resources/read', { uri: 'notes://about' });
  expect(crashed).toMatchObject({
    status: 502,
    refused: { message: 'The server "paged" exited with code 3.' },
  });
  await session.seen((entry) => entry.session?.connection.state === 'ended');
  expect((await session.run('ping')).status).toBe(409);
  // A restart that another overtakes is a conflict, and no fault of the server's.
  const restarts = await Promise.all([1, 2, 3].map(() => session.post('restart', {})));
  expect(restarts.filter(({ response }) => ![200, 409].includes(response.status))).toEqual([]);
  expect(await names(session)).toEqual(['echo', 'wait', '../fail']);
  const newer = await openSession(server, { serverName: 'paged' });
  expect(await names(newer)).toEqual(['v6']);
  await Promise.all([session.close(), newer.close()]);
});

test('the session that is unused longest makes way, and one that is watched stays', async () => {
  const body = { serverName: 'modern-http' };
  const watched = await openSession(server, body);
  await watched.seen(({ kind }) => kind === 'session');
  const ids = [];
  while (ids.length < 16) ids.push((await server.client.POST('/api/mcp/sessions', { body })).data.session.id);
  const left = (await server.client.GET('/api/mcp/sessions')).data.sessions.map(({ id }) => id);
  for (const sessionId of left) await server.client.DELETE(sessionPath, { params: { path: { sessionId } } });
  expect(left.toReversed()).toEqual([watched.id, ...ids.slice(1)]);
});

test('a server that cannot open is refused with its stderr, and leaves no session', async () => {
  const open = async (body) => (await server.client.POST('/api/mcp/sessions', { body })).error.diagnostic;
  expect(await open({ serverName: 'broken' })).toMatchObject({
    code: 'AB8019',
    message: 'The server "broken" exited with code 2.',
    frame: 'no database',
  });
  expect((await open({ serverName: 'everything-http', revision: '2026-07-28' })).message).toContain(
    '2026-07-28',
  );
  expect((await open({ serverName: 'paged', target: 'codex' })).code).toBe('AB8015');
  expect((await server.client.GET('/api/mcp/sessions')).data.sessions).toEqual([]);
});

test('a launch config holds no secret, and no value from the environment', async () => {
  const configOf = async (serverName) => {
    const session = await openSession(server, { serverName });
    return (await session.get('/config').finally(session.close)).data.config;
  };
  const [local, remote] = await Promise.all([configOf('keyed'), configOf('everything-http')]);
  expect(local.args.slice(1)).toEqual(['--api-key', 'REDACTED', `\${HOME}`]);
  expect(local).toMatchObject({ env: { MODE: 'fast' }, omitted: ['args.2', 'env.PLACE', 'env.SERVICE_KEY'] });
  expect(Object.keys(local.env)).not.toContain('HOME');
  expect(remote).toMatchObject({ url: `${http.origin}/everything`, omitted: ['headers.X-Team'] });
  expect(JSON.stringify([local, remote])).not.toContain('hunter2');
});
