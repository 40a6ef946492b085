import { expect, test } from 'vitest';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { testFolder } from '../support/build.ts';

const dispatch = dispatcher({ root: '.' });

function plainPlugin(files = {}) {
  const folder = testFolder();
  folder.write({
    '.claude-plugin/plugin.json': '{"name":"notes","version":"1.0.0","description":"Notes."}',
    'skills/jot/SKILL.md': '---\nname: jot\ndescription: Takes a note.\n---\n\nJot.\n',
    ...files,
  });
  return folder.root;
}

test('validate gives its verdict and what it looked at, and none once it is stopped', async () => {
  const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } };
  const root = plainPlugin({ 'hooks/hooks.json': JSON.stringify(hooks) });
  const body = { root, targets: ['claude' as const] };
  const report = await dispatch('validate', { body });
  expect(report).toMatchObject({ passed: true, hasUnrunCode: true });
  expect(report.coverage.map(({ host, given }) => [host, given.sort()])).toEqual([
    ['claude', ['hook', 'skill']],
  ]);
  expect((await dispatch('validate', { body: { ...body, run: true } })).hasUnrunCode).toBe(false);
  const stopped = AbortSignal.abort();
  await expect(dispatch('validate', { body: { ...body, run: true } }, stopped)).rejects.toBe(stopped.reason);
});

test('validate and inspect tell a marketplace from one plugin', async () => {
  const { root, write, path } = testFolder();
  const plugins = ['a', 'b'].map((name) => ({ name, source: `./${name}` }));
  write({
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shop', owner: { name: 'Me' }, plugins }),
    'a/.claude-plugin/plugin.json': '{"name":"a"}',
  });
  const report = await dispatch('validate', { body: { root } });
  expect(report).toMatchObject({ passed: false, plugins: [{ checked: true }, { checked: false }] });
  expect((await dispatch('inspect', { body: { root } })).plugins).toMatchObject([
    { name: 'a' },
    { name: 'b' },
  ]);
  expect(await dispatch('findPlugin', { body: { root, plugin: 'a' } })).toBe(path('a'));
});

test('check says so when there was no code to run', async () => {
  expect((await dispatch('check', { body: { root: plainPlugin() } })).results).toMatchObject([
    { name: 'is valid, and has no code to run', status: 'passed' },
  ]);
});

test('input that the spec does not allow is refused', async () => {
  const body = JSON.parse(JSON.stringify({ root: plainPlugin(), host: 'vim' }));
  await expect(dispatch('install', { body })).rejects.toMatchObject({
    code: 'AB1000',
    diagnostic: { pointer: '/host' },
  });
});
