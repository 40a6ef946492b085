import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { postReceipt } from '../../server/runtime/events/post-receipt.ts';
import { spoolEvent } from '../../server/runtime/events/spool.ts';
import { toolCall } from '../receipts/plugin.ts';
import { scratchFolder, scratchProject } from '../support/project.ts';
import { startServer } from '../support/server.ts';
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

test('replays on its own epoch or the newest, until ten later epochs have captures', async () => {
  const capture = await fireAt(server, 'push --force');
  const editAndReport = async (edit) => {
    await rebuild(server, guardFiles(`Edit ${edit}`));
    await report(`exe_edit${edit}`, await activeRoot(server));
  };
  for (let edit = 1; edit <= 9; edit++) await editAndReport(edit);
  const before = await listed(server);
  expect((await replay(capture)).data.invocation).toMatchObject({
    epochId: capture.epochId,
    surface: { kind: 'event', host: 'claude' },
    result: { outcome: 'deny', reason: 'First' },
  });
  expect(await listed(server)).toEqual(before);

  await editAndReport(10);
  const { response, error } = await replay(capture);
  expect([response.status, error.diagnostic.code]).toEqual([409, 'AB8271']);
  expect((await replay(capture, { epoch: 'newest' })).data.invocation.result.reason).toBe('Edit 10');
});

test('keeps the newest 200, up to 32 MiB, and deletes a file whose receipt never came', async () => {
  const root = await activeRoot(server);
  spoolEvent(folder, { executionId: 'exe_orphan', routeId, root, envelope: {} });
  utimesSync(`${folder}/exe_orphan.json`, 1, 1);
  for (let index = 1; index <= 201; index++) await report(`exe_${index}`, root);
  const ids = (await listed(server)).map(({ executionId }) => executionId);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([200, 'exe_201', 'exe_2']);
  expect(readdirSync(folder)).toHaveLength(200);

  for (let index = 0; index < 33; index++)
    await report(`exe_big${index}`, root, { text: 'x'.repeat(2 ** 20) });
  expect(await listed(server)).toHaveLength(31);
  expect(readdirSync(folder)).toHaveLength(31);
});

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

test('a spool that no server prunes stops growing, and an absent one is not made', () => {
  const { root, path, remove } = scratchFolder();
  onTestFinished(remove);
  spoolEvent(path('absent'), { executionId: 'exe_0', routeId, root, envelope: {} });
  expect(readdirSync(root)).toEqual([]);
  for (let index = 0; index < 410; index++)
    spoolEvent(root, {
      executionId: `exe_${index}`,
      routeId,
      root,
      envelope: 'x'.repeat(index < 70 ? 2 ** 20 : 1),
    });
  const sizes = readdirSync(root).map((name) => statSync(path(name)).size);
  expect([sizes.length, sizes.filter((size) => size > 2 ** 20).length]).toEqual([400, 63]);
});
