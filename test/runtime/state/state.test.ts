import { expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { compiledPlugin } from '../plugin.ts';
import { add, read, runRequests, statePlugin } from './support.ts';

const plugin = compiledPlugin(statePlugin);

function stateFor(LIFETIME: string) {
  const env = { AGENT_BUNDLE_STATE_ROOT: testFolder().root, LIFETIME };
  return async (...requests) => (await runRequests(plugin.root, env, ...requests)).answers;
}

test.each([
  { lifetime: 'request', nextRequest: [], nextProcess: [] },
  { lifetime: 'process', nextRequest: ['a'], nextProcess: [] },
  { lifetime: 'user', nextRequest: ['a'], nextProcess: ['a'] },
])('$lifetime state lasts as long as it says', async ({ lifetime, nextRequest, nextProcess }) => {
  const run = stateFor(lifetime);
  const answers = [...(await run([read, add('a'), read], [read])), ...(await run([read]))];
  expect(answers.map(({ state }) => state.notes)).toEqual([[], ['a'], ['a'], nextRequest, nextProcess]);
});

test.each(['process', 'user'])('%s state replays keys and guards revisions', async (lifetime) => {
  const key = { idempotencyKey: 'k' };
  const answers = await stateFor(lifetime)([
    ['add', { note: 'a', times: 1 }, key],
    ['add', { times: 1, note: 'a' }, key],
    add('b', { expectedRevision: 0 }),
    add('b', { expectedRevision: 1 }),
    ['add', { note: 'a', times: 1 }, { ...key, expectedRevision: 0 }],
    add('other', key),
  ]);
  expect(answers).toMatchObject([
    { revision: 1, state: { notes: ['a'] }, replayed: false },
    { revision: 1, state: { notes: ['a'] }, replayed: true },
    { code: 'AB4523' },
    { revision: 2, replayed: false },
    { revision: 2, state: { notes: ['a', 'b'] }, replayed: true },
    { code: 'AB4522' },
  ]);
});

test.each(['process', 'user'])('a refused event leaves %s state as it was', async (lifetime) => {
  const key = { idempotencyKey: 'k' };
  const refusals = [
    [['constructor', {}, key], 'AB4521', 'add, spoil'],
    [['add', { note: 1 }, key], 'AB4521', 'note: '],
    [['add', { note: 'b' }], 'AB4521', 'idempotencyKey'],
    [add('b', { expectedRevision: '1' }), 'AB4521', 'expectedRevision'],
    [['add', { note: 'é'.repeat(128 * 1024) }, key], 'AB4524', '262144'],
    [['add', { note: 'x', times: 1024 * 1024 }, key], 'AB4524', '1048576'],
    [['spoil', 'type', key], 'AB4525', 'notes/1'],
    [['spoil', 'date', key], 'AB4525', 'at: '],
  ];
  const answers = await stateFor(lifetime)([add('a'), ...refusals.map(([step]) => step), add('b', key)]);
  expect(answers.slice(1)).toEqual([
    ...refusals.map(([, code, words]) => ({ code, message: expect.stringContaining(words) })),
    { revision: 2, state: { notes: ['a', 'b'] }, replayed: false },
  ]);
});

test('an event that outlasts the commit budget is not committed', { timeout: 30_000 }, async () => {
  const answers = await stateFor('user')([['spoil', 'slow', { idempotencyKey: 'k' }], read]);
  expect(answers).toMatchObject([{ code: 'AB4524' }, { revision: 0 }]);
});
