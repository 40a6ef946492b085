import { existsSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { postReceipt } from '../../../server/runtime/events/post-receipt.ts';
import { spoolEvent } from '../../../server/runtime/events/spool.ts';
import { boundary, sized } from '../../limits/page.ts';
import { readJson, testFolder } from '../../support/build.ts';
import { scratchProject } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { toolCall } from '../receipts/plugin.ts';
import { activeRoot, captureOff, fireAt, guardFiles, listed, rebuild, routeId } from './support.ts';

const server = await startServer(guardFiles('First'));
afterAll(() => server.close());
const { client, project } = server;
const folder = project.path('.agent-bundle/captures');
const read = (executionId) =>
  client.GET('/api/captures/{executionId}', { params: { path: { executionId } } });
const replay = ({ executionId }, body = {}) =>
  client.POST('/api/captures/{executionId}/replay', { params: { path: { executionId } }, body });

/** The wrapper's two steps without its process, for tests that need many captures. */
async function report(executionId, root, envelope = {}) {
  const { url, token } = JSON.parse(readFileSync(project.path('.agent-bundle/hook-receipts.json'), 'utf8'));
  spoolEvent(folder, { executionId, routeId, host: 'claude', root, envelope });
  const execution = { executionId, event: 'tool/before', host: 'claude', nativeEvent: 'PreToolUse' };
  const startedAt = new Date().toISOString();
  const receipt = { version: 1, startedAt, execution, identity: {}, lineage: {}, events: [] };
  await postReceipt(url, token, JSON.stringify(receipt));
}

test.each([
  ['ls', 'continue'],
  ['push --force', 'deny'],
  ['crash', 'failed'],
])('keeps the envelope of `%s` for its owner alone, with the outcome %s', async (command, outcome) => {
  const capture = await fireAt(server, command);
  expect(capture).toMatchObject({ routeId, host: 'claude', outcome, epochRetained: true });
  expect((await read(capture.executionId)).data).toEqual({ capture, envelope: toolCall({ command }) });
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(`${folder}/${capture.executionId}.json`).mode & 0o777).toBe(0o600);
  expect(await listed(server, { routeId })).toContainEqual(capture);
  expect(await listed(server, { routeId: 'event:stop' })).toEqual([]);
});

test('knows the outcome of a rendered event, which its receipt does not give', async () => {
  const rendered = await startServer({
    'src/events/tool/before.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.tool.before({}, () => <Agent.Result value={{ outcome: 'deny', reason: 'No.' }} />);`,
  });
  onTestFinished(rendered.close);
  expect((await fireAt(rendered, 'ls')).outcome).toBe('deny');
});

test('refuses to replay what it does not have', async () => {
  expect((await replay({ executionId: 'exe_0' })).error.diagnostic.code).toBe('AB8270');
  const unread = await fireAt(server, '', 'not JSON');
  expect(unread).toMatchObject({ hasEnvelope: false, outcome: 'failed' });
  expect((await replay(unread)).error.diagnostic.code).toBe('AB8272');
});

boundary(
  'A captured event, with its record',
  (bytes) => {
    const spool = testFolder();
    const event = (text) => ({ executionId: 'exe_1', routeId, host: 'codex', root: '/', envelope: { text } });
    spoolEvent(
      spool.root,
      sized(bytes, (text) => ({ version: 1, ...event(text) })),
    );
    return 'envelope' in readJson(spool.path('exe_1.json'));
  },
  [true, false],
);

let earliest: Awaited<ReturnType<typeof fireAt>>;
let builds = 1;
boundary(
  'Builds held for captured events',
  async (count) => {
    earliest ??= await fireAt(server, 'push --force');
    for (; builds < count; builds++) {
      await rebuild(server, guardFiles(`Edit ${builds}`));
      await report(`exe_edit${builds}`, await activeRoot(server));
    }
    const before = await listed(server);
    const { response, data, error } = await replay(earliest);
    expect(await listed(server)).toEqual(before);
    if (error) return [response.status, error.diagnostic.code];
    expect(data.invocation.epochId).toBe(earliest.epochId);
    return data.invocation;
  },
  [
    expect.objectContaining({
      surface: expect.objectContaining({ kind: 'event', host: 'claude' }),
      result: expect.objectContaining({ outcome: 'deny', reason: 'First' }),
    }),
    [409, 'AB8271'],
  ],
);

test('an event whose build has gone replays on the newest', async () => {
  const { data } = await replay(earliest, { epoch: 'newest' });
  expect(data.invocation.result.reason).toBe(`Edit ${builds - 1}`);
});

test('deletes a file whose receipt never came', async () => {
  const root = await activeRoot(server);
  spoolEvent(folder, { executionId: 'exe_orphan', routeId, root, envelope: {} });
  utimesSync(`${folder}/exe_orphan.json`, 1, 1);
  await report('exe_after', root);
  expect(existsSync(`${folder}/exe_orphan.json`)).toBe(false);
});

/** Whether the list and the folder still have each of two events. */
async function kept(...ids: string[]) {
  const all = (await listed(server)).map(({ executionId }) => executionId);
  expect(readdirSync(folder).sort()).toEqual(all.map((id) => `${id}.json`).sort());
  return ids.map((id) => all.includes(id));
}
const firstGoes = [
  [true, true],
  [false, true],
];

let reported = 0;
boundary(
  'Captured events',
  async (count) => {
    const root = await activeRoot(server);
    while (reported < count) await report(`exe_${++reported}`, root);
    return kept('exe_1', 'exe_2');
  },
  firstGoes,
);

boundary(
  ['Captured events', 1],
  async (bytes) => {
    const root = await activeRoot(server);
    const part = 1024 * 1024;
    const parts = Math.floor(bytes / part);
    for (let index = 0; index < parts; index++) {
      const executionId = `exe_${bytes}_${index}`;
      const record = (text) => ({
        version: 1,
        executionId,
        routeId,
        host: 'claude',
        root,
        envelope: { text },
      });
      await report(executionId, root, sized(index === 0 ? part + (bytes % part) : part, record).envelope);
    }
    return kept(`exe_${bytes}_0`, `exe_${bytes}_1`);
  },
  firstGoes,
);

test('`dev.captureEvents: false` deletes what was kept, and keeps no more', async () => {
  await rebuild(server, captureOff);
  expect(await fireAt(server, 'ls')).toBeUndefined();
  expect((await client.GET('/api/captures')).data).toEqual({ enabled: false, captures: [] });
  expect(existsSync(folder)).toBe(false);
});

test('clears what a killed server left, and removes the folder when it stops', async () => {
  const own = scratchProject({ ...guardFiles('First'), '.agent-bundle/captures/exe_left.json': '{}' });
  const next = await startServer(own);
  onTestFinished(() => next.close().finally(own.remove));
  const { executionId } = await fireAt(next, 'ls');
  expect(readdirSync(own.path('.agent-bundle/captures'))).toEqual([`${executionId}.json`]);
  await next.close();
  expect(existsSync(own.path('.agent-bundle/captures'))).toBe(false);
});

test('a spool that is absent is not made', () => {
  const { root, path } = testFolder();
  spoolEvent(path('absent'), { executionId: 'exe_0', routeId, root, envelope: {} });
  expect(readdirSync(root)).toEqual([]);
});

boundary(
  'Captured events that no server collects',
  (count) => {
    const { root, path } = testFolder();
    for (let index = 1; index <= count; index++)
      spoolEvent(root, { executionId: `exe_${index}`, routeId, root, envelope: {} });
    return existsSync(path(`exe_${count}.json`));
  },
  [true, false],
);

boundary(
  ['Captured events that no server collects', 1],
  (bytes) => {
    const { root, path, write } = testFolder();
    const eventBytes = 20_000;
    write({ earlier: '' });
    truncateSync(path('earlier'), bytes - eventBytes);
    spoolEvent(
      root,
      sized(eventBytes, (envelope) => ({ version: 1, executionId: 'a', routeId, root, envelope })),
    );
    return 'envelope' in JSON.parse(readFileSync(path('a.json'), 'utf8'));
  },
  [true, false],
);
