import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runningLimit, waitingLimit } from '../../../server/invoke/invocations/slots.ts';
import { boundary, outcome } from '../../limits/page.ts';
import { gated, openInvocations, tools } from './support.ts';

async function open(files = tools({ gated, echo: "() => 'first'" })) {
  const opened = await openInvocations(files);
  onTestFinished(opened.close);
  const startMany = (count: number, name: string, input = {}) =>
    Promise.all(Array.from({ length: count }, () => opened.start(name, input)));
  return { ...opened, startMany, fillSlots: () => startMany(runningLimit, 'gated', { text: 'open' }) };
}

boundary(
  'Invocations that wait',
  async (count) => {
    const { start, startMany, fillSlots } = await open();
    await fillSlots();
    await startMany(count - 1, 'echo');
    return outcome(() => start('echo'));
  },
  ['accepted', 'AB8234'],
);

test('a full queue refuses, a cancellation makes room, and closing cancels the rest', async () => {
  const { invocations, start, startMany, fillSlots } = await open();
  const active = await fillSlots();
  const waiting = await startMany(waitingLimit, 'echo');
  await expect(start('echo')).rejects.toMatchObject({ code: 'AB8234', status: 429 });
  expect(await invocations.cancel(waiting[5].running.id)).toMatchObject({ status: 'cancelled', events: [] });
  const admitted = await start('echo');
  await invocations.close();
  for (const { running } of [...active, ...waiting, admitted]) {
    expect(invocations.get(running.id).status).toBe('cancelled');
  }
  await expect(start('echo')).rejects.toMatchObject({ code: 'AB8232' });
});

test('a queued run takes the next free slot', async () => {
  const { invocations, start, fillSlots } = await open();
  const [first] = await fillSlots();
  const { finished } = await start('echo');
  await invocations.cancel(first.running.id);
  expect((await finished).status).toBe('succeeded');
});

test('new builds fail what is queued, and leave what is running its epoch', async () => {
  const { folder, project, start, invoke, fillSlots, untilRendered } = await open();
  const active = await fillSlots();
  const queued = await start('echo');
  await Promise.all(active.map(({ running }) => untilRendered(running.id)));
  const lease = project.lease();
  lease.release();
  for (let edit = 1; edit <= 7; edit++) {
    folder.write(tools({ echo: `() => 'edit ${edit}'` }));
    await project.rebuild();
  }
  expect(existsSync(lease.root)).toBe(true);
  folder.write({ open: '' });
  for (const { finished } of active) {
    expect(await finished).toMatchObject({ status: 'succeeded', epochId: lease.epoch.id });
  }
  expect(await queued.finished).toMatchObject({ status: 'failed', diagnostics: [{ code: 'AB8239' }] });
  expect((await invoke('echo')).projection.mcp.content).toEqual([{ type: 'text', text: 'edit 7' }]);
  await expect.poll(() => existsSync(lease.root)).toBe(false);
});

test('keeps what is running and the last 200 that ended, within 64 MiB', async () => {
  const { invocations, start } = await open();
  const endMany = async (count: number, input = {}) => {
    const ids = [];
    while (ids.length < count) {
      ids.unshift((await (await start('echo', input, { surface: { kind: 'script' } })).finished).id);
    }
    return ids;
  };
  const held = () => invocations.list(1000).map(({ id }) => id);
  const { running } = await start('gated', { text: 'open' });
  const small = await endMany(205);
  expect(held()).toEqual([...small.slice(0, 200), running.id]);
  const large = await endMany(33, { text: 'x'.repeat(2 * 1024 * 1024) });
  expect(held()).toEqual([...large.slice(0, 31), running.id]);
});

test('refuses while no build has succeeded', async () => {
  const { start } = await open(tools({ echo: '() => {' }));
  await expect(start('echo')).rejects.toMatchObject({ code: 'AB8232', status: 409 });
});

test('names a published build that has lost its worker', async () => {
  const { project, invoke } = await open();
  await project.settled();
  const lease = project.lease();
  rmSync(join(lease.root, lease.manifest.executables.mcpServers[0].launch.worker));
  lease.release();
  expect(await invoke('echo')).toMatchObject({ status: 'failed', diagnostics: [{ code: 'AB8250' }] });
});
