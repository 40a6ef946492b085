import { afterAll, expect, test } from 'vitest';
import { expectToMatch, gated, openInvocations, tools } from './support.ts';

const never = 'new Promise(() => {})';
const quick = 'render: { maxElapsedMs: 200 }';
const forge = (messages: string) => `for (const message of ${messages}) process.getBuiltinModule('node:fs')
  .writeFileSync(3, '\\n{"type":"message","message":' + message + '}\\n');`;

const { folder, project, invocations, events, trace, start, invoke, follow, untilRendered, close } =
  await openInvocations({
    ...tools({
      gated,
      echo: '({ text }) => ({ text })',
      place: `() => ({ cwd: process.cwd(), root: process.env.AGENT_BUNDLE_PLUGIN_ROOT,
        state: process.env.AGENT_BUNDLE_STATE_ROOT })`,
      prints: "() => { console.log('{not json'); console.error('careful'); return 'Done'; }",
      declines: '() => <Agent.Result><Agent.Error code="full">No room</Agent.Error></Agent.Result>',
      throws: "({ text }) => { throw new Error('Cannot keep ' + text); }",
      misshapen: ["() => ({ count: 'many' })", 'resultSchema: z.object({ count: z.number() })'],
      hangs: [`() => ${never}`, quick],
      spins: ['() => { for (;;); }', quick],
      exits: '() => process.exit(0)',
      strays: `() => { setTimeout(() => { throw new Error('Stray'); }); return new Promise((resolve) => setTimeout(resolve, 20, 'Done')); }`,
      killed: `() => { process.kill(process.pid, 'SIGKILL'); return ${never}; }`,
      chatty: `(_, { progress }) => {
        for (let completed = 0; completed < 400; completed++) progress.report({ completed });
        return 'Done';
      }`,
      garbles: `() => { ${forge(`['null', '{"type":"render","event":{"type":"shell"}}', '{"type":"timing","timing":1}',
        '{"type":"kernel","event":{"kind":"x"}}', '{"type":"exit","message":1}',
        '{"type":"context","context":' + '['.repeat(1e5) + ']'.repeat(1e5) + '}']`)} return 'Done'; }`,
      misanswers: `() => { ${forge(`['{"type":"answer","answer":{"response":{"result":1}}}']`)} process.exit(); }`,
    }),
    'src/mcp/notes/resources/note.ts': `import { defineResource } from 'agent-bundle/routes';
      export default defineResource({ uri: 'notes://{id}' }, ({ id }) => 'Note ' + id);`,
    'src/mcp/notes/prompts/review.ts': `import { definePrompt } from 'agent-bundle/routes';
      export default definePrompt({}, () => { throw new Error('No prompt'); });`,
  });
afterAll(close);

test('a run waits for the first build, and its envelope says what ran and what came of it', async () => {
  const invocation = await invoke('echo', { text: 'Hi' }, { correlationId: 'mine' });
  const lease = project.lease();
  lease.release();
  expect(invocation).toMatchObject({
    status: 'succeeded',
    outcome: { kind: 'success' },
    surface: { kind: 'mcp' },
    kind: 'tool',
    source: 'src/mcp/notes/tools/echo.tsx',
    epochId: lease.epoch.id,
    manifestDigest: lease.manifestDigest,
    correlationId: 'mine',
    input: { text: 'Hi' },
    result: { text: 'Hi' },
    projection: { mcp: { structuredContent: { text: 'Hi' } } },
    context: { invocation: { id: invocation.id } },
    diagnostics: [],
  });
  expect(invocation.timings.map(({ phase }) => phase)).toEqual(['handler', 'render', 'projection']);
  expect(invocation).not.toHaveProperty('output');
  expect(invocations.get(invocation.id)).toEqual(invocation);
  expect(invocations.list(1)[0]).toMatchObject({ id: invocation.id, outcome: { kind: 'success' } });
  expect(invocations.list(1)[0]).not.toHaveProperty('events');
  const state = folder.path('.agent-bundle/state');
  expect((await invoke('place')).result).toEqual({ cwd: folder.root, root: lease.root, state });
});

test('what a route prints is its output', async () => {
  expect(await invoke('prints')).toMatchObject({
    outcome: { kind: 'success' },
    output: { stdout: '{not json\n', stderr: 'careful\n' },
  });
});

test('resources and prompts run too', async () => {
  expect((await invoke('resource:notes/note', { id: '7' })).projection.mcp).toMatchObject({
    contents: [{ uri: 'notes://7', text: 'Note 7' }],
  });
  expect(await invoke('prompt:notes/review')).toMatchObject({
    status: 'failed',
    projection: { mcp: { error: { message: 'No prompt' } } },
  });
});

test('a rendered error and rejected input complete, but are no success', async () => {
  expect(await invoke('declines')).toMatchObject({
    status: 'succeeded',
    outcome: { kind: 'represented-error', summary: 'No room' },
    diagnostics: [],
  });
  expect(await invoke('echo', { text: 5 })).toMatchObject({
    status: 'succeeded',
    outcome: { kind: 'represented-error' },
    diagnostics: [{ code: 'AB8233', pointer: '/text' }],
    projection: { mcp: { isError: true } },
  });
});

test.each([
  ['throws', 'AB8252', 'threw: Cannot keep', 6],
  ['misshapen', 'AB8252', 'resultSchema', undefined],
  ['hangs', 'AB8236', 'within 200 ms', undefined],
  ['spins', 'AB8236', 'within 200 ms', undefined],
  ['exits', 'AB8236', 'process.exit(0)', 6],
  ['killed', 'AB8236', 'SIGKILL', undefined],
  ['misanswers', 'AB8252', 'malformed', undefined],
])('the route "%s" fails with %s', async (name, code, cause, line) => {
  const { status, outcome, diagnostics, timings } = await invoke(name);
  expect([status, outcome, timings.at(-1).phase]).toEqual(['failed', undefined, 'elapsed']);
  expect(diagnostics).toMatchObject([
    { code, message: expect.stringContaining(cause), sourcePath: `src/mcp/notes/tools/${name}.tsx` },
  ]);
  expect(diagnostics[0].line).toBe(line);
});

test('a stray error is a warning, since the server in a host carries on', async () => {
  expect(await invoke('strays')).toMatchObject({
    outcome: { kind: 'success' },
    diagnostics: [
      { code: 'AB8230', severity: 'warning', line: 6, message: expect.stringContaining('Stray') },
    ],
  });
});

test('malformed reports are left out, with a warning', async () => {
  expect(await invoke('garbles')).toMatchObject({
    outcome: { kind: 'success' },
    diagnostics: [{ code: 'AB8235', severity: 'warning', message: expect.stringMatching(/^6 /) }],
  });
});

test('a surface without an executable fails before any process starts', async () => {
  const invocation = await invoke('prints', {}, { surface: { kind: 'script' } });
  expect(invocation).toMatchObject({ status: 'failed', diagnostics: [{ code: 'AB8251' }], events: [] });
  expect(invocation).not.toHaveProperty('output');
});

test('refuses unknown ids, and input that would overflow the stack', async () => {
  const nested = (depth: number) => JSON.parse(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);
  const unknown = expect.objectContaining({ code: 'AB8231' });
  await expect(start('missing')).rejects.toEqual(unknown);
  await expect(invocations.cancel('inv_0')).rejects.toEqual(unknown);
  expect(() => invocations.get('inv_0')).toThrow(unknown);
  expect(() => follow('inv_0')).toThrow(unknown);
  await expect(start('echo', nested(100_000))).rejects.toMatchObject({ code: 'AB8237' });
});

test('streams a fallback while the route runs, and resumes from a cursor', async () => {
  const { running, finished } = await start('gated', { text: 'open' });
  const live = [];
  for await (const message of follow(running.id)) {
    expectToMatch('InvocationMessage', message);
    live.push(message);
    if (message.event?.type !== 'shell') continue;
    expect(invocations.get(running.id)).toEqual(running);
    folder.write({ open: '' });
  }
  const invocation = await finished;
  expect(invocation.events.map(({ type }) => type)).toEqual(['shell', 'replace', 'complete']);
  expect(live.filter(({ type }) => type === 'render').map(({ event }) => event)).toEqual(invocation.events);
  expect(live.at(-1)).toEqual({ type: 'final', invocation });
  const resumed = [];
  for await (const message of follow(running.id, 3)) resumed.push(message);
  expect(resumed).toEqual(live.slice(3));
});

test('a long render keeps its window and its result, and says `truncated` once', async () => {
  const { running, finished } = await start('chatty');
  const types = [];
  for await (const { type } of follow(running.id)) types.push(type);
  const { events, retention, document } = await finished;
  expect(types.filter((type) => type === 'truncated')).toHaveLength(1);
  expect(events).toHaveLength(256);
  expect(retention).toMatchObject({ producedEvents: 402, evictedEvents: 146 });
  expect(events.at(-1).document).toEqual(document);
});

test('cancelling tells the handler, and keeps the document that it had reached', async () => {
  const { running, finished } = await start('gated', { text: 'shut' });
  await untilRendered(running.id);
  const cancelled = await invocations.cancel(running.id);
  expectToMatch('Invocation', cancelled);
  expect(cancelled).toMatchObject({ status: 'cancelled', diagnostics: [], output: { stdout: 'aborted\n' } });
  expect(cancelled).not.toHaveProperty('outcome');
  expect(JSON.stringify(cancelled.document)).toContain('Waiting');
  expect(await finished).toEqual(cancelled);
  await expect(invocations.cancel(running.id)).rejects.toMatchObject({ code: 'AB8256' });
});

test('reports a run as events and as linked trace entries that hold no payload', async () => {
  const { id, projection } = await invoke('throws', { text: 'hunter2' }, { correlationId: 'mine' });
  expect(projection.mcp).toEqual({ isError: true, content: [{ type: 'text', text: 'Cannot keep hunter2' }] });
  const published = events.filter(({ payload }) => payload.invocation?.id === id);
  expect(published.map(({ payload }) => payload.invocation.status)).toEqual(['running', 'failed']);
  const entries = trace.filter(({ correlation }) => correlation.invocationId === id);
  expect(entries.map(({ kind }) => kind)).toEqual([
    'invocation.started',
    'kernel.execute.start',
    'kernel.handler.start',
    'kernel.failure',
    'invocation.failed',
  ]);
  for (const entry of entries) {
    const href = `/routes/mcp/notes/tool/throws?invocation=${id}`;
    expect(entry).toMatchObject({ href, correlation: { correlationId: 'mine' } });
  }
  expect(JSON.stringify(entries)).not.toContain('hunter2');
});
