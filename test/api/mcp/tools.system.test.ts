import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { caseFile } from '../../agents/evals/files.ts';
import { scratchProject } from '../../support/project.ts';
import { readLock } from '../../support/server.ts';
import { edition, files } from './plugin.ts';
import { connect, requestInit, startDev, token } from './support.ts';

const devOrigin = 'http://localhost:3000';
const target = 'codex';
const project = scratchProject(files);

let dev: Awaited<ReturnType<typeof startDev>>;
let agent: Awaited<ReturnType<typeof connect>>;
let api: ReturnType<typeof createClient>;

beforeAll(async () => {
  dev = await startDev(project, ['--agent-api', '--workbench-dev-origin', devOrigin]);
  agent = await connect(dev.url);
  // It answers once the first build has ended.
  await agent.call('diagnostics_list');
  api = createClient({ url: dev.url, token: readLock(project.root).token ?? '' });
});
afterAll(async () => {
  await agent?.client.close();
  await dev?.stop();
  project.remove();
});

const invocations = async () => (await api.GET('/api/routes/invocations')).data?.invocations ?? [];
const running = async () => (await invocations()).filter(({ status }) => status === 'running');
const editionCall = { target, server: 'notes', tool: 'edition' };

test('lists its tools in order, to both revisions, and each refuses a field that it does not declare', async () => {
  const { tools } = await agent.client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    ...['project_status', 'skills_list', 'skill_inspect', 'artifacts_list', 'artifact_inspect'],
    ...['mcp_servers_list', 'mcp_invoke', 'hooks_list', 'hook_simulate'],
    ...['evals_list', 'eval_run', 'eval_get', 'diagnostics_list'],
  ]);
  const writing = tools.filter(({ annotations }) => !annotations?.readOnlyHint);
  expect(writing.map(({ name }) => name)).toEqual(['mcp_invoke', 'hook_simulate', 'eval_run']);
  for (const { name, inputSchema } of tools) {
    expect(inputSchema.additionalProperties).toBe(false);
    for (const field of ['root', 'path', 'command', 'cwd', 'environment', 'harness', 'evidence', 'outcome']) {
      const { code, message } = await agent.refusal(name, { [field]: 'x' });
      expect([code, message]).toEqual([
        'AB8292',
        expect.stringContaining(`\`${field}\` is not a known field`),
      ]);
    }
  }
  await expect(agent.client.callTool({ name: 'constructor' })).rejects.toMatchObject({ code: -32602 });

  const modern = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
  await modern.connect(new StreamableHTTPClientTransport(new URL('/mcp', dev.url), { requestInit }));
  expect(modern.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  expect((await modern.listTools()).tools).toEqual(tools);
  expect(await modern.callTool({ name: 'skills_list', arguments: { target } })).toMatchObject({
    structuredContent: { skills: [{ name: 'tidy' }] },
  });
  await modern.close();
});

test('takes its own token alone, from no origin or its own', async () => {
  async function ping(headers: Record<string, string>) {
    const response = await fetch(`${dev.url}/mcp`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }),
    });
    expect(response.headers.has('mcp-session-id')).toBe(false);
    return [response.status, /AB\d+/.exec(await response.text())?.[0]];
  }
  const { headers } = requestInit;
  expect(await ping(headers)).toEqual([200, undefined]);
  expect(await ping({ ...headers, origin: dev.url })).toEqual([200, undefined]);
  for (const origin of [devOrigin, 'null', dev.url.replace('127.0.0.1', 'localhost')])
    expect(await ping({ ...headers, origin })).toEqual([403, 'AB8003']);
  for (const authorization of ['', token, `Bearer ${token}x`, `Bearer ${readLock(project.root).token}`])
    expect(await ping({ authorization })).toEqual([401, 'AB8291']);
  const other = await fetch(`${dev.url}/api/project/status`, { headers: { ...headers, origin: dev.url } });
  expect(other.status).toBe(403);
});

test.each([
  ['skills_list', { target: 'cursor' }, 'AB8293', 'Choose from claude, codex.'],
  ['skills_list', { target, epoch: 'ep_gone' }, 'AB8067', 'Choose a retained epoch'],
  ['skill_inspect', { target, skill_id: '../tidy' }, 'AB8293', 'Choose from tidy.'],
  ['mcp_invoke', { ...editionCall, server: 'own' }, 'AB8293', 'Choose from notes.'],
  ['mcp_invoke', { ...editionCall, tool: 'editions' }, 'AB8293', 'Choose from edition, environment.'],
  [
    'hook_simulate',
    { target, hook: 'tool:notes/edition', input: {} },
    'AB8293',
    'Choose from event:tool/before.',
  ],
])('%s refuses %j, and says what to choose', async (name, input, code, recovery) => {
  expect(await agent.refusal(name, input)).toMatchObject({
    code,
    recovery: expect.stringContaining(recovery),
  });
});

test('runs and grades cases, and says why one did not pass', async () => {
  const { id: epoch } = (await agent.call('project_status')).status.artifact.activeEpoch;
  const { run } = await agent.call('eval_run', { samples: 2, epoch });
  expect(run).toEqual({ id: expect.stringMatching(/^run_/), status: 'admitted' });
  const read = () => agent.call('eval_get', { run_id: run.id });
  await expect.poll(async () => (await read()).run.status, { timeout: 50_000 }).toBe('completed');
  const failure = { slot: { caseId: 'by-name' }, reason: expect.stringContaining('by name') };
  expect(await read()).toMatchObject({
    run: { progress: { passed: 2, failed: 2 } },
    scorecard: { rows: [{ total: { score: 0.5 } }] },
    notPassed: [failure, failure],
  });
  expect(await agent.call('evals_list')).toMatchObject({
    runs: [{ id: run.id }],
    cases: [{ id: 'by-date' }, { id: 'by-name' }],
  });
  expect((await agent.refusal('eval_run', { case_ids: ['by-dat'] })).message).toContain('"by-date"?');
  expect((await agent.refusal('eval_run', { epoch: 'ep_gone' })).code).toBe('AB9044');
  expect((await agent.refusal('eval_get', { run_id: 'run_gone' })).code).toBe('AB8074');
});

test('an eval starts no host, as its agent or its judge, and is given no command, model or key', async () => {
  const before = (await agent.call('evals_list')).runs;
  for (const field of ['agent', 'agents', 'model', 'command', 'apiKey'])
    expect((await agent.refusal('eval_run', { [field]: 'claude' })).code).toBe('AB8292');
  const refused = { code: 'AB8075', message: expect.stringContaining('only local and command agents') };
  project.write({ '.workbench/agents.yaml': 'agents: { default: { adapter: claude } }' });
  expect(await agent.refusal('eval_run')).toMatchObject(refused);
  project.write({
    '.workbench/agents.yaml':
      'agents: { default: { adapter: claude }, judge: { adapter: codex }, plain: { adapter: command, with: { command: cat } } }',
    ...caseFile('judged', { grade: { adapter: 'rubric', with: { criteria: ['It is kind.'] } } }),
  });
  expect(await agent.refusal('eval_run', { case_ids: ['judged'] })).toMatchObject(refused);
  expect((await agent.call('evals_list')).runs).toEqual(before);

  const { run } = await agent.call('eval_run', { case_ids: ['by-date'] });
  const read = async () => (await agent.call('eval_get', { run_id: run.id })).run;
  await expect.poll(read, { timeout: 50_000 }).toMatchObject({ status: 'completed', agents: ['plain'] });
});

test('a client that leaves cancels its run', async () => {
  const leaving = await connect(dev.url);
  const call = leaving.call('mcp_invoke', { ...editionCall, arguments: { text: project.path('never') } });
  await expect.poll(running).toHaveLength(1);
  await Promise.all([expect(call).rejects.toThrow('Connection closed'), leaving.client.close()]);
  await expect.poll(async () => (await invocations())[0]?.status).toBe('cancelled');
});

test('rebuilds leave an admitted call on its own epoch, and send later calls to the new one', async () => {
  const said = ({ result }) => [result.epochId, result.projection.mcp.content[0].text];
  const epochs = async () => (await agent.call('artifacts_list')).epochs.map(({ id }) => id);
  const [first] = await epochs();
  const admitted = agent.call('mcp_invoke', { ...editionCall, arguments: { text: project.path('go') } });
  await expect.poll(running).toHaveLength(1);
  // More than the five that are kept without a lease.
  for (const name of ['b', 'c', 'd', 'e', 'f', 'last']) {
    project.write(edition(name));
    await api.POST('/api/project/rebuild', { body: {} });
  }
  const [last, before] = await epochs();
  expect(said(await agent.call('mcp_invoke', editionCall))).toEqual([last, 'last']);

  // A server that is asked for its tools is asked in the named epoch, even one that was replaced before it answered.
  const own = { target: 'claude', epoch: before };
  const { servers } = await agent.call('mcp_servers_list', own);
  expect(servers[1].routes[0].name).toBe('echo_f');
  const echo = { ...own, server: 'own', tool: 'echo_f', arguments: { text: 'hi' } };
  expect(said(await agent.call('mcp_invoke', echo))).toEqual([before, 'said hi']);

  project.write({ go: '' });
  expect(said(await admitted)).toEqual([first, 'first']);
  expect(await epochs()).not.toContain(first);
});

test('the token reaches no tool, hook, file, log or terminal', async () => {
  const { result } = await agent.call('mcp_invoke', { ...editionCall, tool: 'environment' });
  expect(result.projection.mcp.structuredContent).toHaveProperty('EXPANDED');
  const [hook] = (await agent.call('hooks_list', { target })).hooks;
  const { simulation } = await agent.call('hook_simulate', { target, hook: hook.id, input: hook.example });
  expect(simulation.projection.hosts).toMatchObject([{ host: target }]);
  expect(JSON.stringify(simulation)).toMatch(/Not today\..*PATH/);

  const answers = await Promise.all([
    api.GET('/api/logs/replay'),
    api.GET('/api/trace'),
    api.GET('/api/project/session'),
  ]);
  expect(answers.map(({ response }) => response.status)).toEqual([200, 200, 200]);
  const files = readdirSync(project.path('.agent-bundle'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  const seen = JSON.stringify([answers.map(({ data }) => data), files, dev.output]);
  expect(seen.includes(readLock(project.root).token ?? '?')).toBe(true);
  expect(seen.includes(token)).toBe(false);
});
