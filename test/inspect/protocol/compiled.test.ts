import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addInspector, hasInspector } from '../../support/inspector.ts';
import { toolSource } from '../../support/project.ts';
import { startServerProcess, type TestServerProcess } from '../../support/server.ts';
import { openSession } from './support.ts';

const support = (taskSupport) => `execution: { taskSupport: '${taskSupport}' }`;
let server: TestServerProcess;
beforeAll(async () => {
  server = await startServerProcess({
    'src/mcp/notes/tools/plain.tsx': toolSource('({ text }) => text'),
    'src/mcp/notes/tools/either.tsx': toolSource('({ text }) => text', support('optional')),
    'src/mcp/notes/tools/title.tsx': toolSource(
      `async ({ text }, { sample }) => (await sample(text, { system: 'Be brief.' })).text`,
      support('optional'),
    ),
    'src/mcp/notes/tools/long.tsx': toolSource('() => new Promise(() => {})', support('required')),
  });
  expect((await server.built()).build.lastAttempt.diagnostics).toEqual([]);
});
afterAll(() => server?.close());

test('a compiled tool runs as a task where its config allows', async () => {
  const session = await openSession(server, { serverName: 'notes', revision: '2026-07-28' });
  const call = (name, rest = {}) => session.run('tools/call', { name, arguments: { text: 'hi' }, ...rest });
  const said = { result: { content: [{ text: 'hi' }] } };
  expect(await call('plain', { task: {} })).toMatchObject(said);
  expect(await call('either')).toMatchObject(said);
  const { task } = await call('either', { task: {} });
  expect(await session.run('tasks/result', { taskId: task.taskId })).toMatchObject(said);

  expect((await call('long')).error.message).toContain('executes as a task');
  const { taskId } = (await call('long', { task: {} })).task;
  expect((await session.run('tasks/get', { taskId })).result.status).toBe('working');
  await session.run('tasks/cancel', { taskId });
  expect((await session.run('tasks/result', { taskId })).refused.message).toContain('was cancelled');

  await session.post('restart', { revision: '2025-11-25' });
  expect(await call('either')).toMatchObject(said);
  expect((await call('long')).error.message).toContain('2026-07-28');
  await session.close();
});

test.each([
  ['2025-11-25', undefined, 'AB4541'],
  ['2026-07-28', undefined, 'the user declined'],
  ['2026-07-28', {}, 'the user declined'],
])('a person answers for the model on %s, with the task %j', async (revision, task, refusal) => {
  const session = await openSession(server, { serverName: 'notes', revision, offersSampling: true });
  async function call() {
    const answer = await session.run('tools/call', { name: 'title', arguments: { text: 'Name it.' }, task });
    return task ? session.run('tasks/result', { taskId: answer.task.taskId }) : answer;
  }
  const [answered, asked] = await Promise.all([
    call(),
    session.answer({ action: 'accept', content: { text: 'Notes' } }),
  ]);
  expect(asked).toMatchObject({
    mode: 'sampling',
    sampling: { systemPrompt: 'Be brief.', messages: [{ content: { text: 'Name it.' } }] },
  });
  expect(answered.result.content).toEqual([{ type: 'text', text: 'Notes' }]);
  const [declined] = await Promise.all([call(), session.answer({ action: 'decline' })]);
  expect(JSON.stringify(declined)).toContain(refusal);
  await session.close();
});

test('a session offers no sampling unless it is asked to, since its caller would have to answer', async () => {
  const session = await openSession(server, { serverName: 'notes' });
  const { result } = await session.run('tools/call', { name: 'title', arguments: { text: 'Name it.' } });
  expect(result.content[0].text).toContain('offers sampling. (AB4541)');
  await session.close();
});

const commandsUnder = (pid: number) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => Number.parseInt(line, 10) === pid)
    .join('\n');

test.runIf(hasInspector())(
  'the Inspector is the one that the project has, and ends with its session',
  async () => {
    const session = await openSession(server, { serverName: 'notes' });
    const launch = () => server.client.POST('/api/inspector/launch', { body: { sessionId: session.id } });
    const state = async () => (await server.client.GET('/api/inspector/status')).data.status.state;
    expect(await state()).toBe('unavailable');
    expect((await launch()).error.diagnostic.code).toBe('AB8113');
    addInspector(server.project, 'a-second-server');
    expect((await launch()).error.diagnostic).toMatchObject({
      code: 'AB8112',
      frame: expect.stringContaining('--config cannot be combined'),
    });

    addInspector(server.project);
    const url = new URL((await launch()).data.status.url);
    expect(url.hostname).toBe('127.0.0.1');
    const servers = (token) =>
      fetch(`${url.origin}/api/servers`, { headers: { 'x-mcp-remote-auth': `Bearer ${token}` } });
    expect((await servers('wrong')).status).toBe(401);
    const [token] = url.searchParams.values();
    const { mcpServers } = await (await servers(token)).json();
    expect(mcpServers.notes.args[0]).toMatch(/notes\.mjs$/);
    const [, config] = /--config (.+mcp\.json)/.exec(commandsUnder(server.child.pid));
    expect(existsSync(config)).toBe(true);
    await session.close();
    await expect.poll(state).toBe('idle');
    const knock = once(connect(Number(url.port), url.hostname), 'connect');
    await expect(knock).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    expect(existsSync(config)).toBe(false);
  },
);
