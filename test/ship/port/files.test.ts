import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { portPlugin } from '../../../server/ship/port/port.ts';
import { readJson, testFolder } from '../../support/build.ts';
import { filesHolding, git, snapshotOf } from '../../support/files.ts';
import { hooksFile, kit, pluginFolder, port } from './plugin.ts';

const manifest = '.codex-plugin/plugin.json';
const small = { '.claude-plugin/plugin.json': '{"name":"kit"}', 'commands/go.md': 'Go to $1.\n' };
const faults = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity !== 'info').map(({ code }) => code);

test('it writes only once confirmed, changes no file, and has nothing to add the second time', async () => {
  const plugin = pluginFolder(kit);
  const before = snapshotOf(plugin.root);
  const plan = await portPlugin({ root: plugin.root, to: 'codex' });
  expect(snapshotOf(plugin.root)).toEqual(before);
  await portPlugin({ root: plugin.root, to: 'codex', confirmed: plan.digest });
  const after = snapshotOf(plugin.root);
  expect(after).toMatchObject(before);
  expect(
    Object.keys(after)
      .filter((path) => !(path in before))
      .sort(),
  ).toEqual(plan.files.map(({ path }) => path).sort());
  expect(readJson(plugin.path(manifest))).toMatchObject({
    license: 'MIT',
    skills: ['./skills/', './.codex-plugin/skills/'],
    commands: [],
  });
  const again = await port(plugin.root);
  expect(again.written).toBe(false);
  expect(new Set(again.files.map(({ state }) => state))).toEqual(new Set(['same']));
  expect(snapshotOf(plugin.root)).toEqual(after);
});

test('a byte order mark and CRLF in a document change nothing', async () => {
  const saved = Object.entries(kit).map(([path, text]) => [
    path,
    /^(commands|agents)/.test(path) ? `\uFEFF${String(text).replaceAll('\n', '\r\n')}` : text,
  ]);
  const [plain, other] = await Promise.all(
    [kit, Object.fromEntries(saved)].map((files) => port(pluginFolder(files).root)),
  );
  expect(other.files).toEqual(plain.files);
});

test('an edit after the diff was shown stops the writing', async () => {
  const plugin = pluginFolder(small);
  const { digest } = await portPlugin({ root: plugin.root, to: 'codex' });
  plugin.write({ 'commands/go.md': 'Stay.\n' });
  await expect(portPlugin({ root: plugin.root, to: 'codex', confirmed: digest })).rejects.toMatchObject({
    code: 'AB5609',
  });
  expect(existsSync(plugin.path('.codex-plugin'))).toBe(false);
});

test('an edited skill is kept, and a new command is added', async () => {
  const plugin = pluginFolder(small);
  await port(plugin.root);
  const edited = { '.codex-plugin/skills/go/SKILL.md': '---\ndescription: Mine.\n---\nMine.\n' };
  plugin.write({ ...edited, 'commands/stop.md': 'Stop.\n' });
  expect(faults(await port(plugin.root))).toEqual(['AB5604']);
  expect(filesHolding(plugin.path('.codex-plugin'), 'Mine.')).toEqual(['skills/go/SKILL.md']);
  expect(filesHolding(plugin.path('.codex-plugin'), 'Stop.')).toEqual(['skills/stop/SKILL.md']);
});

test.for([
  ['a link to a folder', (path, outside) => symlinkSync(outside, path('.codex-plugin'))],
  [
    'a link to nothing',
    (path, outside) => {
      mkdirSync(path('.agents/plugins'), { recursive: true });
      symlinkSync(`${outside}/absent`, path('.agents/plugins/marketplace.json'));
    },
  ],
  ['another letter case', (path) => mkdirSync(path('.codex-plugin/Skills'), { recursive: true })],
  ['a folder', (path) => mkdirSync(path(manifest), { recursive: true })],
] as const)('with %s in the way, nothing is written', async ([, obstruct]) => {
  const [plugin, outside] = [pluginFolder(small), testFolder()];
  obstruct(plugin.path, outside.root);
  const before = snapshotOf(plugin.root);
  await expect(port(plugin.root)).rejects.toMatchObject({ code: 'AB5605' });
  expect([snapshotOf(plugin.root), snapshotOf(outside.root)]).toEqual([before, {}]);
});

test.for([
  ['interface:\n  display_name: Wipe\n', true],
  ['interface: {}\npolicy: { allow_implicit_invocation: false }\n', false],
] as const)("a skill's own settings %j stay, and an open skill is told of", async ([text, isOpen]) => {
  const result = await port(pluginFolder({ ...kit, 'skills/wipe/agents/openai.yaml': text }).root);
  expect(result.files.filter(({ path }) => path.startsWith('skills/'))).toEqual([]);
  expect(result.diagnostics.some(({ message }) => message.includes('only the user may call it'))).toBe(
    isOpen,
  );
});

test('a manifest that is there must be given the fields that the error names', async () => {
  const own = { name: 'kit', skills: './skills/' };
  const plugin = pluginFolder({ ...kit, [manifest]: JSON.stringify(own) });
  const before = snapshotOf(plugin.root);
  const { recovery } = (await port(plugin.root)).diagnostics.find(({ code }) => code === 'AB5606');
  expect(snapshotOf(plugin.root)).toEqual(before);
  const text = JSON.stringify({ ...own, ...JSON.parse(`{${recovery.split('`')[1]}}`) });
  plugin.write({ [manifest]: text });
  expect((await port(plugin.root)).written).toBe(true);
  expect(readFileSync(plugin.path(manifest), 'utf8')).toBe(text);
});

test('nothing is written that the first host would load too, or the other refuse', async () => {
  const greedy = { ...small, '.claude-plugin/plugin.json': '{"name":"kit","commands":"./"}' };
  const spaced = { ...small, '.claude-plugin/plugin.json': '{"name":"kit","version":"1 beta"}' };
  for (const files of [greedy, spaced]) {
    const result = await port(pluginFolder(files).root);
    expect([result.written, faults(result)]).toEqual([false, ['AB5607']]);
  }
});

test('a name that is taken gets the kind as its ending, and a second clash is an error', async () => {
  const agent = '---\nname: go\ndescription: Goes.\n---\nGo.\n';
  const plugin = pluginFolder({ ...small, 'agents/go.md': agent });
  await port(plugin.root);
  expect(filesHolding(plugin.path('.codex-plugin/skills'), 'name: ').sort()).toEqual([
    'go-agent/SKILL.md',
    'go/SKILL.md',
  ]);
  const crowded = pluginFolder({ ...small, 'agents/go.md': agent, 'commands/go-agent.md': 'Go.\n' });
  expect(faults(await port(crowded.root))).toEqual(['AB4211']);
});

test.for([
  ['commands/部署.md', 'Go.\n'],
  ['commands/git/部署.md', 'Go.\n'],
  ['agents/a.md', '---\nname: 審査\ndescription: Reviews.\n---\nReview.\n'],
])('%s has nothing to name a skill by, which is an error', async ([path, text]) => {
  const result = await port(pluginFolder({ ...small, [path]: text }).root);
  expect([result.written, faults(result)]).toEqual([false, ['AB4214']]);
});

test.for([
  ['agents/a.md', 'tools: Read', ['AB5602']],
  ['commands/a.md', 'allowed-tools: Read', ['AB5602']],
  ['skills/a/SKILL.md', 'disallowed-tools: Bash', ['AB5602']],
  ['agents/a.md', 'model: opus', []],
] as const)('%s that loses %s is ported with the warnings %j', async ([path, field, codes]) => {
  const text = `---\nname: a\ndescription: Reads.\n${field}\n---\nRead.\n`;
  const result = await port(pluginFolder({ ...small, [path]: text }).root);
  expect([result.written, faults(result)]).toEqual([true, codes]);
});

test('no credential and no private file is copied, or shown', async () => {
  const secrets = [
    `ghp_${'a1'.repeat(18)}`,
    'k9f8s7d6g5h4j3',
    'z1y2w3v4u5t6s7',
    'q1w2e3r4t5y6u7',
    'Private words',
  ];
  const plugin = pluginFolder({
    ...small,
    '.claude-plugin/plugin.json': JSON.stringify({
      name: 'kit',
      repository: `https://me:${secrets[1]}@example.com/kit`,
    }),
    '.gitignore': 'commands/local.md\n',
    'commands/local.md': secrets[4],
    'commands/mine.md': secrets[4],
    'commands/push.md': `Use ${secrets[0]}.`,
    'hooks/hooks.json': hooksFile('Stop', { command: `notify --token ${secrets[3]}` }),
    '.mcp.json': JSON.stringify({
      local: { command: 'serve', env: { DB_PASS: `\${DB_PASS:-${secrets[1]}}` } },
      remote: {
        type: 'http',
        url: 'https://example.com',
        headers: { Authorization: `Bearer ${secrets[2]}` },
      },
      sound: {
        type: 'http',
        url: 'https://example.org',
        headers: { Authorization: `\${CONTEXT7_API_KEY:-}` },
      },
    }),
  });
  chmodSync(plugin.path('commands/mine.md'), 0o600);
  git(plugin.root, 'init', '-b', 'main');
  const result = await port(plugin.root);
  expect(faults(result)).toEqual(Array(6).fill('AB5601'));
  for (const secret of secrets) {
    expect(filesHolding(plugin.path('.codex-plugin'), secret)).toEqual([]);
    expect(JSON.stringify(result)).not.toContain(secret);
  }
  expect(Object.keys(readJson(plugin.path('.codex-plugin/mcp.json')).mcpServers)).toEqual(['sound']);
});

test('in a marketplace, no new file hides the other plugins, and none is edited', async () => {
  const names = ['kit', 'other'];
  const plugins = names.map((name) => ({ name, source: `./plugins/${name}` }));
  const top = pluginFolder({
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'shop', owner: { name: 'Shop' }, plugins }),
    ...Object.fromEntries(names.map((name) => [`plugins/${name}/commands/go.md`, 'Go.\n'])),
  });
  await expect(port(top.root)).rejects.toMatchObject({ code: 'AB5001' });
  expect((await port(top.root, { plugin: 'kit' })).written).toBe(true);
  expect(existsSync(top.path('.agents'))).toBe(false);

  await port(top.root, { plugin: 'kit', to: 'cursor' });
  expect(faults(await port(top.root, { plugin: 'other', to: 'cursor' }))).toEqual(['AB5608']);
  expect(readJson(top.path('.cursor-plugin/marketplace.json'))).toEqual({
    name: 'shop',
    plugins: [plugins[0]],
  });
});

test.for([
  ['a project', { 'agent-bundle.config.ts': '' }],
  ['a single skill', { 'SKILL.md': '---\nname: go\ndescription: Goes.\n---\nGo.\n' }],
  ['a plugin that its own host refuses', { ...small, '.claude-plugin/plugin.json': '{' }],
] as const)('%s is not ported', async ([, files]) => {
  await expect(port(pluginFolder(files).root)).rejects.toMatchObject({ code: 'AB5600' });
});

test('a plugin of which nothing can be carried gets no manifest', async () => {
  const result = await port(
    pluginFolder({ '.claude-plugin/plugin.json': '{"name":"kit"}', '.lsp.json': '{}' }).root,
  );
  expect([result.written, faults(result)]).toEqual([false, ['AB5601', 'AB5600']]);
});
