import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { testFolder, testProject } from '../../support/build.ts';
import { repositoryRoot } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { compiledPlugin } from '../plugin.ts';
import { add, read, runRequests, statePlugin, stateSource } from './support.ts';

vi.setConfig({ testTimeout: 60_000 });

const plugin = compiledPlugin(statePlugin);
const other = compiledPlugin({
  ...statePlugin,
  'agent-bundle.config.ts': "export default { plugin: { name: 'other' } };",
});
const sample = join(repositoryRoot, 'test/runtime/state/format-1');
const [sampleName] = readdirSync(sample);
const pluginFolder = 'notes-7106217709f91f03';
const folderName = `${pluginFolder}/${sampleName}`;
const sampleHead = readFileSync(join(sample, sampleName, '3.json'), 'utf8');

/** A state root that starts empty, or as the sample with its notes a, b and c. */
function stored({ fromSample = false } = {}) {
  const root = testFolder();
  if (fromSample) cpSync(sample, root.path(pluginFolder), { recursive: true });
  const start = (steps, env = {}) =>
    runRequests(plugin.root, { AGENT_BUNDLE_STATE_ROOT: root.root, ...env }, steps);
  return {
    root,
    start,
    run: async (steps, env = {}) => (await start(steps, env)).answers,
    files: () => readdirSync(root.path(folderName)).sort(),
  };
}

test('format 1 opens, with its idempotency keys', async () => {
  const { run, files } = stored({ fromSample: true });
  expect(await run([read, add('a'), add('c'), add('d')])).toMatchObject([
    { revision: 3, state: { notes: ['a', 'b', 'c'] } },
    { revision: 3, replayed: true },
    { revision: 3, replayed: true },
    { revision: 4, replayed: false },
  ]);
  expect(files()).toEqual(['4.json', 'keys']);
});

test('writers in several processes lose nothing and repeat nothing', async () => {
  const { run, files } = stored();
  const lists = ['p', 'q', 'r', 's'].map((writer) =>
    Array.from({ length: 60 }, (_, n) => (n % 3 === 0 ? `shared${n}` : `${writer}${n}`)),
  );
  await Promise.all(lists.map((notes) => run(notes.map((note) => add(note)))));
  const [{ revision, state }] = await run([read]);
  expect(state.notes.toSorted()).toEqual([...new Set(lists.flat())].sort());
  expect(revision).toBe(180);
  expect(files()).toEqual(['180.json', 'keys']);
});

test.each(['writeFileSync', 'linkSync'])('a writer that others overtake at %s starts over', async (call) => {
  const { run } = stored({ fromSample: true });
  const env = { OVERTAKE_AT: call, OVERTAKE_WITH: JSON.stringify([[add('x'), add('y')]]) };
  const expected = { revision: 6, state: { notes: ['a', 'b', 'c', 'x', 'y', 'slow'] } };
  expect(await run([add('slow'), read], env)).toMatchObject([expected, expected]);
});

test('after SIGKILL at any write, the event is there once or not at all', async () => {
  const wasCommitted = [];
  for (let write = 1; ; write++) {
    const { start, run, files } = stored({ fromSample: true });
    const { signal } = await start([add('d')], { KILL_AT: String(write) });
    if (signal !== 'SIGKILL') break;
    const [retried, ...rest] = await run([add('d'), add('e'), add('c'), add('d')]);
    wasCommitted.push(retried.replayed);
    const state = { notes: ['a', 'b', 'c', 'd', 'e'] };
    expect(rest).toEqual([false, true, true].map((replayed) => ({ revision: 5, state, replayed })));
    expect(files()).toEqual(['5.json', 'keys']);
  }
  expect(new Set(wasCommitted)).toEqual(new Set([false, true]));
});

test('migrations run in order and once, and an older copy then refuses', async () => {
  const { run } = stored({ fromSample: true });
  const newer = { STATE_VERSION: '3' };
  const notes = ['a2', 'b2', 'c2', '3'];
  expect(await run([read], newer)).toEqual([{ revision: 3, state: { notes } }]);
  expect(await run([read])).toMatchObject([{ state: { notes: ['a', 'b', 'c'] } }]);
  expect((await run([add('d'), read], newer))[1].state).toEqual({ notes: [...notes, 'd'] });
  expect(await run([read, add('e')])).toMatchObject([{ code: 'AB4526' }, { code: 'AB4526' }]);
});

test.each([
  { fault: 'cut short', head: sampleHead.slice(0, 40), code: 'AB4527' },
  { fault: 'in a later format', head: '{"format":2}', code: 'AB4526' },
  { fault: 'of another schema', head: sampleHead.replace('"notes":', '"old":'), code: 'AB4525' },
])('stored state that is $fault is refused and kept', async ({ head, code }) => {
  const { root, run } = stored();
  root.write({ [`${folderName}/3.json`]: head });
  expect(await run([read, add('d')])).toMatchObject([{ code }, { code }]);
  expect(readFileSync(root.path(`${folderName}/3.json`), 'utf8')).toBe(head);
});

test('the state goes on past revision 100,000', async () => {
  const { root, run } = stored();
  root.write({ [`${folderName}/100000.json`]: sampleHead.replace('"revision":3', '"revision":100000') });
  expect(await run([add('d'), add('d'), add('e')])).toMatchObject([
    { revision: 100_001, replayed: false },
    { revision: 100_001, replayed: true },
    { revision: 100_002, state: { notes: ['a', 'b', 'c', 'd', 'e'] } },
  ]);
});

test('two plugins under one root each have their own state', async () => {
  const { root, run } = stored();
  await run([add('mine')]);
  const { answers } = await runRequests(other.root, { AGENT_BUNDLE_STATE_ROOT: root.root }, [add('theirs')]);
  expect([...answers, ...(await run([read]))].map(({ state }) => state.notes)).toEqual([
    ['theirs'],
    ['mine'],
  ]);
});

describe('state that stands directly in a chosen root', () => {
  function shared() {
    const made = stored();
    cpSync(sample, made.root.root, { recursive: true });
    return made;
  }

  test('opens whole for each plugin, which then goes its own way', async () => {
    const { root, run } = shared();
    expect(await run([read, add('a'), add('mine'), add('b')])).toMatchObject([
      { revision: 3, state: { notes: ['a', 'b', 'c'] } },
      { revision: 3, replayed: true },
      { revision: 4, state: { notes: ['a', 'b', 'c', 'mine'] } },
      { revision: 4, replayed: true },
    ]);
    const { answers } = await runRequests(other.root, { AGENT_BUNDLE_STATE_ROOT: root.root }, [
      add('theirs'),
    ]);
    expect(answers[0].state.notes).toEqual(['a', 'b', 'c', 'theirs']);
    expect(readFileSync(root.path(`${sampleName}/3.json`), 'utf8')).toBe(sampleHead);
  });

  test.each([
    ['is killed', { KILL_AT: '2' }, ['a', 'b', 'c', 'd']],
    [
      'is overtaken',
      { OVERTAKE_AT: 'writeFileSync', OVERTAKE_WITH: JSON.stringify([[add('x')]]) },
      ['a', 'b', 'c', 'x', 'd'],
    ],
  ])('loses nothing when the writer that copies it %s', async (_name, env, notes) => {
    const { start, run } = shared();
    await start([add('d')], env);
    expect((await run([add('d'), add('a')]))[1]).toMatchObject({ replayed: true, state: { notes } });
  });
});

test('a root that cannot be written is named', async () => {
  const { root, run } = stored();
  root.write({ file: '' });
  expect(await run([add('a')], { AGENT_BUNDLE_STATE_ROOT: root.path('file') })).toEqual([
    { code: 'AB4528', message: expect.stringContaining(root.path('file')) },
  ]);
});

test('an id is one folder inside the root', async () => {
  const { root, run } = stored();
  const AGENT_BUNDLE_STATE_ROOT = root.path('inner');
  for (const STATE_ID of ['../out', '..\\out', '..']) {
    expect(await run([add(STATE_ID)], { AGENT_BUNDLE_STATE_ROOT, STATE_ID })).toMatchObject([
      { revision: 1 },
    ]);
  }
  expect(readdirSync(root.root)).toEqual(['inner']);
  expect(readdirSync(join(AGENT_BUNDLE_STATE_ROOT, pluginFolder))).toHaveLength(3);
});

test('another version, built elsewhere, finds the same default root', async () => {
  const home = testFolder();
  const env = { HOME: home.root, USERPROFILE: home.root };
  const later = testProject({ ...statePlugin, 'package.json': '{"version":"9.0.0","type":"module"}' });
  await buildArtifact({ root: later.root, output: later.path('copy') });
  await runRequests(plugin.root, env, [add('a')]);
  expect((await runRequests(later.path('copy'), env, [read])).answers).toMatchObject([{ revision: 1 }]);
  expect(readdirSync(home.path('.agent-bundle/state'))).toEqual([pluginFolder]);
});

test('state survives a republish by the dev server', async () => {
  const server = await startServer(statePlugin);
  onTestFinished(server.close);
  await server.built();
  async function invoke(step) {
    const body = { routeId: 'tool:notes/steps', input: { text: JSON.stringify([step]) } };
    return (await server.client.POST('/api/routes/invocations', { body })).data.invocation.result?.[0];
  }
  const epoch = async () => (await server.built()).artifact.activeEpoch.id;
  const first = await epoch();
  await invoke(add('a'));
  server.project.write({
    'src/state.ts': stateSource.replace('payload.note.', 'payload.note.toUpperCase().'),
  });
  await expect.poll(epoch, { timeout: 30_000 }).not.toBe(first);
  expect(await invoke(add('b'))).toMatchObject({ revision: 2, state: { notes: ['a', 'B'] } });
});
