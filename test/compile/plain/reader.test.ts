import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { validateManifest } from '../../../generated/validators/manifest.ts';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { readPluginFolder } from '../../../server/plugin/layout/folder.ts';
import { resolveHost } from '../../../server/plugin/layout/resolve.ts';
import { listLeaves } from '../../../server/plugin/leaves/index.ts';
import { type Files, scratchFolder } from '../../support/project.ts';

const doc = (name: string, description = 'Does it.') =>
  `---\nname: ${name}\ndescription: ${description}\n---\nSteps.\n`;
const manifests = (fields = {}) =>
  Object.fromEntries(
    ['claude', 'codex', 'cursor'].map((host) => [
      `.${host}-plugin/plugin.json`,
      JSON.stringify({ name: 'kit', ...fields }),
    ]),
  );

function folderOf(files: Files) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  folder.write(files);
  return folder;
}

async function read(files: Files, options = {}) {
  const { plugin, diagnostics } = await compileProject({ root: folderOf(files).root, ...options });
  expect(validateManifest(JSON.parse(JSON.stringify(plugin?.manifest)))).toBe(true);
  const leaves = listLeaves(plugin.manifest);
  const hosts = Object.fromEntries(leaves.map((leaf) => [leaf.key, leaf.hosts.join(' ')]));
  return { manifest: plugin.manifest, diagnostics, leaves, hosts };
}

describe('each host resolves the folder its own way', () => {
  it.each([
    ['hooks', './own.json', 'claude', ['hooks/hooks.json', 'own.json']],
    ['hooks', './hooks/hooks.json', 'claude', ['hooks/hooks.json']],
    ['hooks', { hooks: {} }, 'claude', ['hooks/hooks.json', '.claude-plugin/plugin.json/hooks']],
    ['hooks', ['./own.json'], 'codex', ['own.json']],
    ['hooks', 'own.json', 'codex', ['hooks/hooks.json']],
    ['hooks', {}, 'codex', ['.codex-plugin/plugin.json/hooks']],
    ['hooks', 'own.json', 'cursor', ['own.json']],
    ['mcpServers', './own.json', 'claude', ['.mcp.json', 'own.json']],
    ['mcpServers', './own.json', 'codex', ['own.json']],
    ['mcpServers', undefined, 'cursor', ['mcp.json']],
  ])('%s: %j in %s', (field, value, host, expected) => {
    const texts = {
      ...manifests({ [field]: value }),
      'hooks/hooks.json': '{}',
      'own.json': '{}',
      '.mcp.json': '{}',
      'mcp.json': '{}',
    };
    const files = new Map(
      Object.entries(texts).map(([path, text]) => [path, { content: Buffer.from(text) }]),
    );
    const { view } = resolveHost(files, host);
    const sources = field === 'hooks' ? view.hookSources : view.serverSources;
    expect(sources.map(({ path, pointer }) => path + pointer)).toEqual(expected);
  });

  it('says why a host misses a document', async () => {
    const { hosts, leaves } = await read({
      ...manifests({ skills: './more/', commands: ['./extra/go.md'] }),
      'skills/usual/SKILL.md': doc('usual'),
      'skills/usual/agents/helper.md': doc('helper'),
      'skills/usual/sample/SKILL.md': doc('sample'),
      'skills/group/deep/SKILL.md': doc('deep'),
      'more/added/SKILL.md': doc('added'),
      'commands/old.md': doc('old'),
      'extra/go.md': doc('go'),
      'agents/a.md': doc('critic'),
      'rules/style.mdc': '---\nglobs: *.ts\n---\nBe brief.',
    });
    expect(hosts).toEqual({
      'skill:added': 'claude codex cursor',
      'skill:usual': 'claude',
      'skill:deep': '',
      'command:old': '',
      'command:go': 'claude codex cursor',
      'agent:critic': 'claude cursor',
      'rule:style': 'cursor',
    });
    for (const leaf of leaves) expect(leaf.hosts.length + (leaf.dropped?.length ?? 0)).toBe(3);
    expect(leaves.find(({ key }) => key === 'skill:deep').dropped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('directly in skills/'),
      expect.stringContaining('replaces skills/ for Codex'),
      expect.stringContaining('replaces skills/ for Cursor'),
    ]);
  });

  it.each([
    ['no manifest', { 'skills/a/SKILL.md': doc('a') }, undefined, 'claude'],
    ['a lone skill', { 'SKILL.md': doc('a') }, undefined, 'claude codex cursor'],
    [
      'a Codex manifest',
      { '.codex-plugin/plugin.json': '{"name":"k"}', 'skills/a/SKILL.md': doc('a') },
      undefined,
      'codex',
    ],
    [
      'another target',
      { '.claude-plugin/plugin.json': '{"name":"k"}', 'skills/a/SKILL.md': doc('a') },
      ['codex'],
      'codex',
    ],
  ])('with %s', async (_name, files, targets, expected) => {
    expect((await read(files, { targets })).hosts).toEqual({ 'skill:a': expected });
  });
});

describe('files as people save them', () => {
  it.each([
    ['a BOM and CRLF', `\uFEFF${doc('a', 'Use it.').replaceAll('\n', '\r\n')}`, 'Use it.'],
    ['a colon in a value', doc('a', 'Use when: asked'), 'Use when: asked'],
    ['an unindented continuation', doc('a', 'Use it\nat once.'), 'Use it at once.'],
    ['a folded value', doc('a', '>\n  Use it\n  at once.'), 'Use it at once.'],
    ['no frontmatter', 'Steps.', undefined],
  ])('lists a skill with %s', async (_name, text, description) => {
    const { leaves } = await read({ 'skills/a/SKILL.md': text });
    expect(leaves.map((leaf) => [leaf.key, leaf.description])).toEqual([['skill:a', description]]);
  });

  it('keeps odd names, and tells duplicates apart', async () => {
    const names = ['a: b', '<script>', 'café au lait', 'twin', 'twin'];
    const { leaves } = await read(
      Object.fromEntries(names.map((name, n) => [`skills/${n}/SKILL.md`, doc(name)])),
    );
    expect(leaves.map(({ name }) => name)).toEqual([
      ...names.slice(0, 3),
      'twin (skills/3/SKILL.md)',
      'twin (skills/4/SKILL.md)',
    ]);
  });

  it('lists the rest when a JSON file is broken', async () => {
    const { hosts, diagnostics } = await read({
      ...manifests(),
      'hooks/hooks.json': '{\n"a":1,}',
      'skills/a/SKILL.md': doc('a'),
    });
    expect(hosts).toEqual({ 'skill:a': 'claude codex cursor' });
    expect(diagnostics.filter(({ code }) => code === 'AB5000')).toMatchObject([
      { sourcePath: 'hooks/hooks.json', line: 2, hosts: ['claude', 'codex', 'cursor'] },
    ]);
  });

  it('leaves fixtures out of the build, and keeps other data beside them', async () => {
    const root = folderOf({
      'SKILL.md': doc('a'),
      'fixtures/hook/Stop/a/b.json': '{}',
      'fixtures/users.json': '[]',
    }).root;
    const { plugin } = await compileProject({ root });
    expect(plugin.manifest.files.map(({ path }) => path)).toEqual(['SKILL.md', 'fixtures/users.json']);
  });

  it('explains an empty tree', async () => {
    const { diagnostics } = await read({ ...manifests(), '.app.json': '{}' });
    expect(diagnostics.find(({ code }) => code === 'AB5007').message).toContain('connectors');
  });
});

describe.skipIf(process.platform === 'win32')('the folder reader', () => {
  it('keeps modes and inner links, and reports what it leaves out', () => {
    const left = [
      '.git/HEAD',
      '.workbench/a',
      '.agent-bundle/a',
      'server/node_modules/a/b.js',
      'env/pyvenv.cfg',
    ];
    const folder = folderOf(
      Object.fromEntries(['a/run.sh', 'b/.keep', 'c/.keep', ...left].map((path) => [path, ''])),
    );
    chmodSync(folder.path('a/run.sh'), 0o755);
    const links = {
      alias: 'a',
      self: 'self',
      'a/up': '..',
      out: folderOf({}).root,
      'b/c': '../c',
      'c/b': '../b',
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, folder.path(path));
    execFileSync('mkfifo', [folder.path('pipe')]);
    const { files, packageFolders, diagnostics } = readPluginFolder(folder.root);
    expect([...files.keys()]).toEqual([
      'a/run.sh',
      'alias/run.sh',
      'b/.keep',
      'b/c/.keep',
      'c/.keep',
      'c/b/.keep',
    ]);
    expect(files.get('alias/run.sh')).toMatchObject({ executable: true, link: 'alias' });
    expect(packageFolders).toEqual(['env', 'server/node_modules']);
    expect(diagnostics.map(({ code, sourcePath }) => `${code} ${sourcePath}`).sort()).toEqual([
      ...['a/up', 'alias/up', 'b/c/b', 'c/b/c', 'out', 'self'].map((path) => `AB5004 ${path}`),
      'AB5005 pipe',
    ]);
  });

  it('refuses a folder that is too large or too deep', () => {
    const large = folderOf({ big: '' });
    truncateSync(large.path('big'), 257 * 2 ** 20);
    expect(() => readPluginFolder(large.root)).toThrow('256 MiB');
    expect(() => readPluginFolder(folderOf({ [`${'a/'.repeat(65)}a`]: '' }).root)).toThrow('64 folders');
  });

  it('refuses links that multiply a few folders past the count', () => {
    const folder = folderOf(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`all/${n}`, ''])));
    for (let n = 0; n < 100; n++) symlinkSync('all', folder.path(`link-${n}`));
    expect(() => readPluginFolder(folder.root)).toThrow('20,000');
  });
});
