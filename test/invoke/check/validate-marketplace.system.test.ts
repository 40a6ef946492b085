import { expect, onTestFinished, test } from 'vitest';
import { brief, group, hook, json, manifest, skill } from '../../plugin/rules/plugins.ts';
import { configSource, testFolder, testProject } from '../../support/build.ts';
import { runCli, startCli } from '../../support/cli.ts';

const agent = { 'agents/helper.md': '---\nname: helper\ndescription: Helps.\n---\nHelp.\n' };
const far = { name: 'far', source: { source: 'github', repo: 'example/far' } };
const local = (name: string) => ({ name, source: `./plugins/${name}` });
const listing = (...plugins: object[]) => json({ name: 'shop', owner: { name: 'shop' }, plugins });

function pluginAt(name: string, files: object) {
  const all = Object.entries({ ...manifest('claude', { name }), ...files });
  return Object.fromEntries(all.map(([path, text]) => [`plugins/${name}/${path}`, text]));
}

function folderOf(files) {
  const folder = testFolder();
  folder.write(files);
  return folder.root;
}

const shop = {
  '.cursor-plugin/plugin.json': json({ name: 'shop', description: 'Only a shop.' }),
  '.claude-plugin/marketplace.json': listing(local('good'), local('bad'), local('gone'), far, {
    source: './plugins/good',
  }),
  '.agents/plugins/marketplace.json': listing(local('good'), { name: 'bad', source: './plugins/twin' }),
  ...pluginAt('good', {
    ...skill(),
    '.claude-plugin/marketplace.json': listing({ name: 'own', source: './' }),
  }),
  ...pluginAt('bad', hook('true', 'Bash', 'PreToolUs')),
  ...pluginAt('twin', { ...manifest('claude', { name: 'bad' }), ...skill(), '.mcp.json': '{' }),
};

test('validate checks each local plugin of a marketplace that has a manifest too, and names the rest', async () => {
  const root = folderOf(shop);
  const { code, json: printed } = await runCli(root, 'validate', '--json');
  const { diagnostics, plugins } = printed();
  expect(diagnostics.map((found) => brief(found).replace(/:\w+$/, ''))).toEqual([
    'AB5012 error .claude-plugin/marketplace.json',
    'AB5012 error .claude-plugin/marketplace.json',
    'AB5101 error plugins/bad/hooks/hooks.json',
    'AB5011 warning plugins/bad',
    'AB5000 error plugins/twin/.mcp.json',
    'AB5010 info undefined',
  ]);
  expect(diagnostics.at(-1).message).toContain('remote: far');
  expect([code, plugins.filter(({ checked }) => !checked).map(({ name }) => name)]).toEqual([
    1,
    ['gone', 'far'],
  ]);
  expect((await runCli(root, 'validate')).stderr).toContain('Checked 3 of 5 plugins');
  const { results } = (await runCli(root, 'validate', '--reporter', 'sarif')).json().runs[0];
  expect(results[2].locations[0].physicalLocation.artifactLocation.uri).toBe('plugins/bad/hooks/hooks.json');
  expect((await runCli(root, 'validate', '--plugin', 'good')).stdout).toBe('No problems.\n');
});

test('no other command takes that marketplace for one empty plugin', async () => {
  const root = folderOf(shop);
  const server = startCli(root, ['dev', '--port', '0', '--json']);
  onTestFinished(() => void server.child.kill());
  const [check, inspect, dev] = await Promise.all([
    runCli(root, 'check', '--json'),
    runCli(root, 'inspect', '--json'),
    server.ended,
  ]);
  expect([check.code, check.stdout]).toEqual([1, expect.stringContaining('AB5001')]);
  expect([dev.code, dev.stdout]).toEqual([1, expect.stringContaining('AB5001')]);
  expect(inspect.json().plugins).toHaveLength(5);
}, 20_000);

test('a plugin that is also a marketplace is validated with its entries, and check says that it skips them', async () => {
  const root = folderOf({
    ...manifest('claude'),
    ...hook('true'),
    '.claude-plugin/marketplace.json': listing(local('bad')),
    ...pluginAt('bad', hook('exit 3')),
  });
  const { diagnostics, plugins } = (await runCli(root, 'validate', '--run', '--json')).json();
  expect(plugins).toMatchObject([
    { folder: '.', checked: true },
    { name: 'bad', checked: true },
  ]);
  expect(diagnostics.map(brief)).toEqual(['AB5135 warning plugins/bad/hooks/hooks.json:8']);
  expect((await runCli(root, 'check')).stdout).toMatch(/skip +marketplace .*not looked at: bad/);
});

test('a marketplace with nothing local does not pass', async () => {
  const { code, stderr } = await runCli(
    folderOf({ '.claude-plugin/marketplace.json': listing(far) }),
    'validate',
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining('AB5013')]);
});

test.each([
  ['a plain plugin', () => folderOf({ ...manifest('claude'), ...manifest('codex'), ...agent })],
  ['a project', () => testProject({ 'src/agents/helper.md': agent['agents/helper.md'] }).root],
])('%s that gives Codex nothing has a warning, and an error under --target codex', async (_name, make) => {
  const root = make();
  const [usual, named] = await Promise.all([
    runCli(root, 'validate'),
    runCli(root, 'validate', '--target', 'codex'),
  ]);
  expect([usual.code, usual.stderr]).toEqual([
    0,
    expect.stringContaining('warning AB5011 Codex gets nothing'),
  ]);
  expect([named.code, named.stderr]).toEqual([1, expect.stringContaining('error AB5011 Codex gets nothing')]);
});

test('a language server is something for Claude Code, and nothing for Codex', async () => {
  const root = folderOf({ ...manifest('claude'), '.lsp.json': '{}' });
  const ended = await Promise.all(
    ['claude', 'codex'].map((host) => runCli(root, 'validate', '--target', host)),
  );
  expect(ended.map(({ code }) => code)).toEqual([0, 1]);
});

test('no host misses the server that another is given for its shared hooks', async () => {
  const { root } = testProject({
    'agent-bundle.config.ts': configSource("hooks: { stop: { handler: 'src/stop.ts', runtime: 'shared' } }"),
    'src/stop.ts': 'export default () => {};',
  });
  expect((await runCli(root, 'validate')).stderr).toMatch(/^Cursor gets 1 \w+\.$/m);
});

test('validate says what a host misses, and what it did not run', async () => {
  const root = folderOf({
    ...manifest('claude'),
    ...agent,
    '.mcp.json': json({ mcpServers: { docs: { type: 'http', url: 'http://127.0.0.1:9/' } } }),
    'hooks/hooks.json': json({
      hooks: { Stop: [group('true'), { hooks: [{ type: 'prompt', prompt: 'Done?' }] }] },
    }),
    'fixtures/hook/Stop/true/broken.json': '{',
  });
  const { stderr } = await runCli(root, 'validate', '--target', 'codex');
  expect(stderr).toMatch(/Codex gets .*, and misses .*1 agent/);
  expect(stderr).toContain('No hook or server was run.');
  expect((await runCli(root, 'validate', '--run', '--json')).json().diagnostics).toMatchObject([
    { code: 'AB5137', message: expect.stringContaining('needs a model') },
    { code: 'AB4800' },
    { code: 'AB5137', message: expect.stringContaining('"docs" is remote') },
  ]);
});
