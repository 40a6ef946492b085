import { expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { compiledPlugin } from '../plugin.ts';
import { read, runRequests, statePlugin } from './support.ts';

// One build stands for several copies of a plugin. Only `migrated` and `forgetful` raise `version`.
const plugin = compiledPlugin({
  ...statePlugin,
  'src/state.ts': `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';

const list = (more) => z.array(z.object({ text: z.string(), ...more })).default([]);
const { COPY = 'first' } = process.env;
const shapes = {
  first: { notes: list() },
  renamed: { entries: list() },
  newer: { notes: list(), owner: z.string().optional() },
  nested: { notes: list({ done: z.boolean().optional() }) },
  migrated: { entries: list() },
  forgetful: { entries: list() },
  caught: { notes: z.array(z.string()).catch([]) },
};

export default defineState({
  id: 'notes',
  lifetime: 'user',
  schema: z.object(shapes[COPY]),
  initial: {},
  events: { set: z.any() },
  reduce: (state, { payload }) => ({ ...state, ...payload }),
  ...(COPY === 'migrated' && { version: 2, migrations: { 2: (old) => ({ ...old, entries: old.notes }) } }),
  ...(COPY === 'forgetful' && { version: 2, migrations: { 2: (old) => old } }),
});
`,
});

const set = (fields: object) => ['set', fields, { idempotencyKey: JSON.stringify(fields) }];
const notes = [{ text: 'a' }];
const refusal = (field: string) => ({ code: 'AB4525', message: expect.stringContaining(`"${field}"`) });

function copies() {
  const AGENT_BUNDLE_STATE_ROOT = testFolder().root;
  return async (COPY: string, ...steps) =>
    (await runRequests(plugin.root, { AGENT_BUNDLE_STATE_ROOT, COPY }, steps)).answers;
}

test('a renamed field with a default is refused until a migration carries its data over', async () => {
  const run = copies();
  await run('first', set({ notes }));
  expect(await run('renamed', read, set({}))).toEqual([refusal('notes'), refusal('notes')]);
  expect(await run('migrated', set({}))).toEqual([
    { revision: 2, state: { entries: notes }, replayed: false },
  ]);
});

test.each([
  ['newer', { notes, owner: 'me' }, 'owner'],
  ['nested', { notes: [{ text: 'a', done: true }] }, 'notes/0/done'],
])('an older copy reads what the %s one stored, and cannot erase it', async (copy, state, field) => {
  const run = copies();
  await run('first', set({ notes }));
  await run(copy, set(state));
  expect(await run('first', read, set({}))).toEqual([{ revision: 2, state: { notes } }, refusal(field)]);
  expect(await run(copy, read)).toEqual([{ revision: 2, state }]);
});

test.each([
  ['caught', 'notes/0'],
  ['forgetful', 'notes'],
])('the %s copy cannot erase the notes', async (copy, field) => {
  const run = copies();
  await run('first', set({ notes }));
  expect(await run(copy, set({}))).toEqual([refusal(field)]);
});
