import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { guard } from '../../../server/api/http/guard.ts';
import { createAccess } from '../../../server/base/net/access.ts';
import { boundary } from '../../limits/page.ts';
import { testFolder } from '../../support/build.ts';
import { scratchProject } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';
import { fire, hookFiles, startHook, toolCall } from './plugin.ts';

const project = scratchProject(hookFiles);
const server = await startServerProcess(project);
afterAll(() => server.close().finally(project.remove));
const file = project.path('.agent-bundle/hook-receipts.json');
const endpoint = () => JSON.parse(readFileSync(file, 'utf8'));
const rootOf = ({ artifact }) => project.path(`.agent-bundle/epochs/${artifact.activeEpoch.id}`);
let root = rootOf(await server.built());
const installed = { AGENT_BUNDLE_DEV_RECEIPTS: file };

async function tracedBy(work) {
  const after = (await server.client.GET('/api/trace')).data.latestSequence;
  await work();
  const { entries } = (await server.client.GET('/api/trace', { params: { query: { after } } })).data;
  return entries.filter(({ source }) => source === 'hook' || source === 'session');
}

async function rebuild(files) {
  project.write(files);
  await server.client.POST('/api/project/rebuild', { body: {} });
  root = rootOf(await server.built());
}

async function ownEndpoint(answer) {
  const bodies: string[] = [];
  const listener = createServer(async (request, response) => {
    bodies.push(await text(request));
    answer(response);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => listener.close().closeAllConnections());
  await once(listener, 'listening');
  const folder = testFolder();
  const url = `http://127.0.0.1:${listener.address().port}`;
  folder.write({ 'endpoint.json': JSON.stringify({ version: 1, url, token: 'key', spool: folder.root }) });
  return { bodies, listener, folder, env: { AGENT_BUNDLE_DEV_RECEIPTS: folder.path('endpoint.json') } };
}

test('a hook is in the trace when it exits', async () => {
  const entries = await tracedBy(() =>
    fire(root, 'tool-before', toolCall({}, { agent_id: 'a1' }), installed),
  );
  const { executionId } = entries[0].correlation;
  const shared = {
    correlation: {
      executionId,
      sessionId: 'host-1',
      requestId: 'toolu_1',
      routeId: 'event:tool/before',
      epochId: basename(root),
      host: 'claude',
    },
    href: `/routes/events/tool/before?capture=${executionId}`,
  };
  expect(entries).toMatchObject([
    { ...shared, kind: 'hook.received', details: { nativeEvent: 'PreToolUse', agentId: 'a1' } },
    { ...shared, kind: 'hook.completed', status: 'warning', details: { outcome: 'deny', effect: 'block' } },
  ]);
});

test.each([
  ['throws', toolCall({ manner: 'throws' }), 'threw'],
  ['is sent no JSON', '{', 'invalid-input'],
])('a hook that %s is traced as failed', async (_, envelope, code) => {
  const [, last] = await tracedBy(() => fire(root, 'tool-before', envelope, installed));
  expect(last).toMatchObject({ kind: 'hook.failed', status: 'error' });
  expect(last.details.steps.at(-1).error.code).toBe(code);
});

test('the spool gets the envelope as the host sent it', async () => {
  const { env, bodies, folder } = await ownEndpoint((response) => response.end());
  await fire(root, 'tool-before', toolCall(), env);
  const path = folder.path(`${JSON.parse(bodies[0]).execution.executionId}.json`);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ root, envelope: toolCall() });
});

test('a process that the handler starts is not told of the server', async () => {
  const { stdout } = await fire(root, 'tool-before', toolCall({ manner: 'starts' }), installed);
  expect(stdout).toContain('The child has undefined');
});

test('a run that the Workbench observes posts nothing', async () => {
  const env = { ...installed, AGENT_BUNDLE_OBSERVED_INVOCATION: 'inv_1' };
  expect(await tracedBy(() => fire(root, 'tool-before', toolCall(), env))).toEqual([]);
});

test.each([
  ['is dead', undefined],
  ['is silent', () => {}],
  ['never ends', (response) => response.write('more')],
  ['talks garbage', (response) => response.socket.write('\0garbage')],
])('an endpoint that %s changes nothing that the host gets', async (_, answer) => {
  const { env, listener, bodies } = await ownEndpoint(answer);
  if (!answer) listener.close();
  const outcomes = (env) =>
    Promise.all(['lingers', 'throws'].map((manner) => fire(root, 'tool-before', toolCall({ manner }), env)));
  const alone = await outcomes({});
  expect(alone).toMatchObject([
    { exitCode: 0, stderr: 'strayleaving\n' },
    { exitCode: 0, stdout: expect.stringContaining('"deny"') },
  ]);
  expect(await outcomes(env)).toEqual(alone);
  expect(bodies).toHaveLength(answer ? 2 : 0);
});

test('no secret or absolute path reaches a receipt, the trace or the logs', async () => {
  const planted = ['plumcake', `ghp_${'a1B2'.repeat(9)}`, '/srv/vault/ledger'];
  const { env, bodies } = await ownEndpoint((response) => response.end());
  const entries = await tracedBy(async () => {
    for (const secret of planted) {
      const rest = { cwd: project.root, transcript_path: secret, tool_name: secret, tool_use_id: planted[2] };
      const runs = [env, installed].flatMap((way) =>
        ['denies', 'throws'].map((manner) =>
          fire(root, 'tool-before', toolCall({ manner, command: secret }, rest), {
            ...way,
            PLANTED: secret,
            AGENT_BUNDLE_DEV_SESSION: secret,
          }),
        ),
      );
      for (const { stdout, stderr } of await Promise.all(runs)) expect(stdout + stderr).toContain(secret);
    }
  });
  expect([bodies.length, entries.length]).toEqual([6, 12]);
  const { GET } = server.client;
  const seen = JSON.stringify([bodies, (await GET('/api/trace')).data, (await GET('/api/logs/replay')).data]);
  for (const secret of [...planted, project.root, endpoint().token]) expect(seen).not.toContain(secret);
});

async function attachments(devSession, steps) {
  const entries = await tracedBy(async () => {
    for (const [name, session_id, rest] of steps) {
      await fire(root, name, toolCall({}, { session_id, ...rest }), {
        ...installed,
        AGENT_BUNDLE_DEV_SESSION: devSession,
      });
    }
  });
  return entries
    .filter(({ kind }) => kind.startsWith('session.'))
    .map(({ kind, correlation }) => `${kind} ${correlation.sessionId}`);
}

test('without a start hook, the alias follows any hook but an end or a subagent', async () => {
  const steps = [
    ['tool-before', 'one'],
    ['tool-before', 'two'],
    ['session-end', 'one'],
    ['tool-before', 'sub', { agent_id: 'a1' }],
  ];
  expect(await attachments('hs_0000000000000001', steps)).toEqual([
    'session.attached one',
    'session.attached two',
    'session.ended one',
  ]);
});

test('with a start hook, /clear moves the alias and a late hook does not move it back', async () => {
  await rebuild(startHook);
  const steps = [
    ['session-start', 'one'],
    ['session-start', 'two'],
    ['tool-before', 'one'],
  ];
  expect(await attachments('hs_0000000000000002', steps)).toEqual([
    'session.attached one',
    'session.started one',
    'session.attached two',
    'session.started two',
  ]);
});

boundary(
  "A hook's receipt",
  async (bytes) => {
    const { env, bodies } = await ownEndpoint((response) => response.end());
    await fire(root, 'tool-before', toolCall(), env);
    const { url, token } = endpoint();
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const body = bodies[0].padEnd(bytes);
    const response = await fetch(`${url}/api/trace/receipts`, { method: 'POST', headers, body });
    return [response.status, /AB\d+/.exec(await response.text())?.[0]];
  },
  [
    [204, undefined],
    [413, 'AB8249'],
  ],
);

test('the guard refuses a peer that is not on loopback', () => {
  const access = createAccess('http://127.0.0.1:3100', [], 'key');
  const headers = { host: '127.0.0.1:3100', authorization: `Bearer ${access.secrets.receiptToken}` };
  const from = (peer) => () =>
    guard(access, headers, { security: ['receiptToken'], originOptional: true }, peer);
  expect(from('127.0.0.1')).not.toThrow();
  expect(from('192.0.2.127')).toThrow('this machine only');
});

test('the endpoint file is private, follows dev.captureEvents, and goes at shutdown', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(endpoint()).toEqual({
    version: 1,
    url: server.url,
    token: expect.any(String),
    spool: project.path('.agent-bundle/captures'),
    running: project.path('.agent-bundle/running-hooks'),
  });
  await rebuild({
    'agent-bundle.config.ts': `export default { plugin: { name: 'quiet' }, dev: { captureEvents: false } };`,
  });
  await expect.poll(() => endpoint().spool).toBeUndefined();
  await server.close();
  expect(existsSync(file)).toBe(false);
});
