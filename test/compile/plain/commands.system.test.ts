import { existsSync, readdirSync } from 'node:fs';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../support/cli.ts';
import { scratchFolder } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';

const skill = (name: string) => `---\nname: ${name}\ndescription: Use when: asked\n---\nSteps.\n`;
const market = scratchFolder();
afterAll(market.remove);
market.write({
  '.claude-plugin/marketplace.json': JSON.stringify({
    name: 'shop',
    owner: { name: 'shop' },
    plugins: [
      { name: 'own', source: './plugins/own' },
      { name: 'first', source: './', strict: false, skills: ['./skills/a'] },
      { name: 'second', source: './', strict: false, skills: ['./skills/b'] },
      { name: 'far', source: { source: 'github', repo: 'example/far' } },
      { name: 'gone', source: '../gone' },
    ],
  }),
  'plugins/own/.claude-plugin/plugin.json': '{"name":"own"}',
  'plugins/own/skills/c/SKILL.md': skill('c'),
  'skills/a/SKILL.md': skill('a'),
  'skills/b/SKILL.md': skill('b'),
  'notes/todo.txt': '',
});

it('lists a marketplace and each of its plugins, and writes nothing', async () => {
  const before = readdirSync(market.root, { recursive: true });
  const inspect = async (...args: string[]) =>
    (await runCli(market.root, 'inspect', '--json', ...args)).json();
  expect((await inspect()).plugins.map(({ name, folder, remote }) => [name, folder ?? remote])).toEqual([
    ['own', 'plugins/own'],
    ['first', '.'],
    ['second', '.'],
    ['far', 'example/far'],
    ['gone', '../gone'],
  ]);
  expect((await inspect('--plugin', 'own')).application.leaves).toMatchObject([{ key: 'skill:c' }]);
  expect((await inspect('--plugin', 'second')).application.leaves).toMatchObject([{ key: 'skill:b' }]);
  expect(readdirSync(market.root, { recursive: true })).toEqual(before);
});

it.each([
  ['dev', 'AB5001'],
  ['validate --plugin far', 'AB5002'],
  ['check --plugin gone', 'AB5002'],
  ['build --plugin own', 'AB5003'],
  ['inspect --root notes', 'AB4000'],
])('refuses %s', async (line, code) => {
  const result = await runCli(market.root, ...line.split(' '), '--json');
  expect([result.code, result.json().diagnostics[0].code]).toEqual([1, code]);
});

it('serves a plain plugin, and follows its edits', async () => {
  const plugin = scratchFolder();
  plugin.write({ 'SKILL.md': skill('a: b'), 'notes.md': '', 'node_modules/dep/index.js': '' });
  const server = await startServer(plugin);
  onTestFinished(() => server.close().finally(plugin.remove));
  const { activeEpoch } = (await server.built()).artifact;
  expect(existsSync(plugin.path(`.agent-bundle/epochs/${activeEpoch.id}/node_modules/dep/index.js`))).toBe(
    true,
  );
  const keys = async () =>
    (await server.client.GET('/api/application')).data.application.leaves.map(({ key }) => key);
  expect(await keys()).toEqual(['skill:a: b']);

  plugin.write({ '.mcp.json': '{"mcpServers":{"docs":{"type":"http","url":"http://127.0.0.1:9/"}}}' });
  await expect.poll(keys).toContain('server:docs');
  plugin.write({ '.mcp.json': '{', 'commands/go.md': 'Go.' });
  await expect.poll(keys).toEqual(['skill:a: b', 'command:go']);
});
