import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { validateManifest } from '../../../generated/validators/manifest.ts';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { compile, configSource, readJson, testProject } from '../../support/build.ts';
import { toolSource } from '../../support/project.ts';

const skill = '---\nname: jot\ndescription: Takes a note.\n---\n\nCall `add`.\n';
const files = {
  'src/mcp/notes/tools/add.tsx': `import { shout } from '../../../shout.js';\n${toolSource('({ text }) => shout(text)', "description: 'Adds.'")}`,
  'src/shout.ts': 'export const shout = (text: string) => text + `\n!`;\n',
  'src/skills/jot/SKILL.md': skill,
  'src/skills/jot/scripts/run.sh': '#!/bin/sh\n',
};

test('the manifest lists every file with its digest, mode and sources', async () => {
  const project = testProject(files);
  chmodSync(project.path('src/skills/jot/scripts/run.sh'), 0o755);
  const { diagnostics } = await buildArtifact({ root: project.root });
  const root = project.path('artifact');
  const manifest = readJson(root, 'agent-bundle.manifest.json');

  expect(diagnostics).toEqual([]);
  expect(validateManifest(manifest)).toBe(true);
  expect(Object.keys(manifest)).toEqual(Object.keys(manifest).sort());
  const onDisk = globSync('**', { cwd: root, dot: true, ignore: 'agent-bundle.manifest.json' }).sort();
  expect(manifest.files.map(({ path }) => path)).toEqual(onDisk);
  for (const { path, sha256, bytes } of manifest.files) {
    const content = readFileSync(join(root, path));
    expect([createHash('sha256').update(content).digest('hex'), content.length]).toEqual([sha256, bytes]);
    expect(content.includes(project.root)).toBe(false);
  }
  expect(manifest.compiler.provenance.map(({ path }) => path)).toEqual(onDisk);
  for (const { sourceInputs } of manifest.compiler.provenance) {
    expect(sourceInputs.length).toBeGreaterThan(0);
    for (const input of sourceInputs) expect(existsSync(project.path(input))).toBe(true);
  }
  expect(manifest.files).toContainEqual(
    expect.objectContaining({ path: 'skills/jot/scripts/run.sh', mode: 0o755 }),
  );
  expect(statSync(join(root, 'skills/jot/scripts/run.sh')).mode & 0o100).toBe(0o100);
});

test('each host finds the one server through its own documents', async () => {
  const { json } = await compile(files);
  expect(json('.claude-plugin/plugin.json')).toMatchObject({ name: 'notes', version: '1.2.3' });
  expect(json('.mcp.json').mcpServers.notes.args).toEqual([`\${CLAUDE_PLUGIN_ROOT}/mcp/notes.mjs`]);
  expect(json(json('.codex-plugin/plugin.json').mcpServers.slice(2)).mcpServers.notes).toMatchObject({
    args: ['./mcp/notes.mjs'],
    cwd: '.',
  });
  expect(json(json('.cursor-plugin/plugin.json').mcpServers.slice(2)).mcpServers.notes.args).toEqual([
    `\${CURSOR_PLUGIN_ROOT}/mcp/notes.mjs`,
  ]);
  expect(json('plugin.json')).toBeNull();
});

test('only the chosen targets get documents, and a plugin of skills ships no code', async () => {
  const { plugin } = await compile({
    'agent-bundle.config.ts': configSource("targets: ['cursor'], skills: ['library/*']"),
    'library/jot/SKILL.md': skill,
    'src/skills/unused/SKILL.md': skill,
  });
  expect(plugin?.manifest.files.map(({ path }) => path).filter((path) => !/install/i.test(path))).toEqual([
    '.cursor-plugin/plugin.json',
    '.gitattributes',
    // Of the packages in the installer.
    'THIRD_PARTY_NOTICES.txt',
    'skills/jot/SKILL.md',
  ]);
});

test('the same source gives the same bytes in another folder, however its text was saved', async () => {
  const asOnWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const clean = await compile(files);
  const saved = await compile({
    ...files,
    'package.json': asOnWindows(JSON.stringify({ name: 'notes', version: '1.2.3', type: 'module' })),
    'src/shout.ts': asOnWindows(files['src/shout.ts']),
    'src/skills/jot/SKILL.md': asOnWindows(skill),
    'src/skills/jot/.DS_Store': 'litter',
  });
  expect(clean.plugin?.manifestDigest).toMatch(/^\w{64}$/);
  expect(saved.plugin?.manifestDigest).toBe(clean.plugin?.manifestDigest);
});

test('other letter case and blank lines above the frontmatter give the usual files', async () => {
  const { text, plugin, diagnostics } = await compile({
    'src/Skills/jot/skill.md': `\n\n--- \n${skill.slice(4)}`,
    'src/MCP/notes/Tools/add.TSX': toolSource('() => <Agent.Text>hi</Agent.Text>'),
  });
  expect(diagnostics).toEqual([]);
  expect(text('skills/jot/SKILL.md')).toBe(skill);
  expect(plugin?.manifest.routes.servers[0].routes[0].id).toBe('tool:notes/add');
});

test("a schema's fields keep their order", async () => {
  const { json } = await compile({
    'src/mcp/notes/tools/add.ts': toolSource("() => ''").replace(
      "text: z.string().default('')",
      'zebra: z.string(), ant: z.string()',
    ),
  });
  const [route] = json('agent-bundle.manifest.json').routes.servers[0].routes;
  expect(Object.keys(route.inputSchema.properties)).toEqual(['zebra', 'ant']);
});

test('a second build replaces the first, and keeps a repository in the folder', async () => {
  const project = testProject(files);
  await buildArtifact({ root: project.root });
  project.write({ 'artifact/.git/HEAD': 'kept', 'src/skills/jot/SKILL.md': skill.replace('jot', 'note') });
  expect((await buildArtifact({ root: project.root })).diagnostics).toEqual([]);
  expect(globSync(['skills/*/SKILL.md', '.git/*'], { cwd: project.path('artifact') }).sort()).toEqual([
    '.git/HEAD',
    'skills/note/SKILL.md',
  ]);
});

test.each(['.', 'src', 'artifact'])(
  'build refuses to replace %s when it holds a file of the author',
  async (output) => {
    const project = testProject(files);
    await buildArtifact({ root: project.root });
    project.write({ 'artifact/skills/mine.txt': 'mine' });
    const before = globSync('**', { cwd: project.root, dot: true, ignore: 'node_modules' });
    const { diagnostics, artifact } = await buildArtifact({
      root: project.root,
      output: project.path(output),
    });
    expect([artifact, diagnostics[0].code]).toEqual([undefined, 'AB4901']);
    expect(globSync('**', { cwd: project.root, dot: true, ignore: 'node_modules' })).toEqual(before);
  },
);
