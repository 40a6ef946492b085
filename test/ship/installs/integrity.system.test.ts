import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { failureDiagnostic } from '../../../server/base/diagnostics/diagnostic.ts';
import { buildArtifact, compileProject } from '../../../server/compile/epochs/build.ts';
import { readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { verifyArtifact } from '../../../server/ship/installs/integrity.ts';
import { compile, configSource, readJson, testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import {
  editManifest,
  manifestName,
  rewriteListed,
  script,
  sharedEditions,
  skill,
  textOf,
} from './support.ts';

const editions = sharedEditions();

function problemsOf(root: string) {
  try {
    return verifyArtifact(readArtifact(root));
  } catch (error) {
    return [failureDiagnostic(error)];
  }
}

const cursorDocument = '.cursor-plugin/plugin.json';
const editDocument = (fields: object) => (root: string) =>
  rewriteListed(root, cursorDocument, JSON.stringify({ ...readJson(root, cursorDocument), ...fields }));
const write = (path: string, change: (text: string) => string) => (root: string) =>
  writeFileSync(join(root, path), change(existsSync(join(root, path)) ? textOf(root, path) : ''));
const link = (target: string) => (root: string) => symlinkSync(target, join(root, 'skills/link'));

test.each<[string, (root: string) => void, string[], RegExp?]>([
  ['nothing', () => {}, []],
  ["Finder's .DS_Store", write('skills/.DS_Store', () => 'x'), []],
  ['a stricter umask', (root) => chmodSync(join(root, script), 0o700), []],
  [
    'a manifest with a BOM and CRLF',
    write(manifestName, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`),
    [],
  ],
  [
    'an edit of the same length',
    write(skill, (text) => text.replace('First', 'Worst')),
    ['AB6002'],
    /SHA-256/,
  ],
  ['a checkout with CRLF', write(skill, (text) => text.replaceAll('\n', '\r\n')), ['AB6002'], /CRLF/],
  ['a missing file', (root) => rmSync(join(root, cursorDocument)), ['AB6003']],
  ['an extra hidden file', write('.mcp.json', () => '{}'), ['AB6004']],
  ['an extra file with a backslash', write('skills\\jot', () => ''), ['AB6004']],
  ['a lost executable bit', (root) => chmodSync(join(root, script), 0o644), ['AB6005']],
  ['a gained executable bit', (root) => chmodSync(join(root, skill), 0o755), ['AB6005']],
  ['a link that leaves', link('../..'), ['AB6028']],
  ['a broken link', link('nowhere'), ['AB6028']],
  ['a link that loops', link('link'), ['AB6028']],
  ['a link that stays inside', link('jot'), ['AB6004']],
  [
    'a folder swapped for a link to the same bytes outside',
    (root) => {
      renameSync(join(root, 'skills'), join(root, '../skills'));
      symlinkSync('../skills', join(root, 'skills'));
    },
    ['AB6003', 'AB6003', 'AB6028'],
  ],
  ['no manifest', (root) => rmSync(join(root, manifestName)), ['AB6000']],
  ['half a manifest', write(manifestName, (text) => text.slice(0, 90)), ['AB6001'], /not JSON/],
  [
    'a later manifest',
    (root) => editManifest(root, (m) => Object.assign(m, { manifestVersion: 2 })),
    ['AB6001'],
    /manifestVersion/,
  ],
  [
    'a path that climbs',
    (root) => editManifest(root, (m) => Object.assign(m.files[0], { path: '../x' })),
    ['AB6001'],
  ],
  [
    'a name that climbs',
    (root) => editManifest(root, (m) => Object.assign(m.application, { name: '../x' })),
    ['AB6001'],
    /name/,
  ],
  [
    'a document that is not listed',
    (root) => editManifest(root, (m) => m.projections[0].documents.push('x.json')),
    ['AB6006'],
  ],
  ["another version in a host's document", editDocument({ version: '9.0.0' }), ['AB6006']],
  ['a logo inside', editDocument({ logo: `./${skill}` }), []],
  ['a logo outside', editDocument({ logo: '../logo.png' }), ['AB6025']],
])('an artifact with %s', (_name, change, codes, message) => {
  const root = editions.copy('first');
  change(root);
  const problems = problemsOf(root);
  expect(problems.map(({ code }) => code)).toEqual(codes);
  if (message) expect(problems[0].message).toMatch(message);
});

test('validate --artifact needs no project, and fails on a modified file', async () => {
  const root = editions.copy('first');
  expect(await runCli(root, 'validate', '--artifact', '.')).toMatchObject({
    code: 0,
    stdout: 'No problems.\n',
  });
  writeFileSync(join(root, skill), 'changed');
  const { code, json } = await runCli(root, 'validate', '--artifact', '.', '--json');
  expect([code, json()]).toMatchObject([1, { diagnostics: [{ code: 'AB6002', sourcePath: skill }] }]);
});

test.each([
  [['claude'], ['Claude Code'], undefined],
  [['portable'], ['Cursor'], 'install.mjs'],
  [['claude', 'codex', 'cursor'], ['Claude Code', 'Codex', 'Cursor'], 'install.mjs'],
])('the targets %j get instructions for %j', async (targets, headings, installer) => {
  const { text, plugin } = await compile({
    'agent-bundle.config.ts': configSource(`targets: ${JSON.stringify(targets)}`),
  });
  expect(text('INSTALL.md')?.match(/(?<=^## ).*/gm)).toEqual(headings);
  expect(plugin?.manifest.distribution).toEqual({ instructions: 'INSTALL.md', installer });
  expect(text('install.mjs') !== undefined).toBe(installer !== undefined);
});

test("build keeps a folder that holds the author's broken link", async () => {
  const output = editions.copy('first');
  link('nowhere')(output);
  const { diagnostics } = await buildArtifact({ root: editions.project.root, output });
  expect(diagnostics).toMatchObject([{ code: 'AB4901' }]);
  expect(lstatSync(join(output, 'skills/link')).isSymbolicLink()).toBe(true);
});

test.each(
  ['src', 'assets', 'src/mcp/notes/tools/add.ts', 'package.json'].flatMap((path) =>
    ['leaves', 'dangles', 'loops'].map((fault) => [path, fault]),
  ),
)('a project in which %s is a link that %s does not build', async (path, fault) => {
  const project = testProject();
  const outside = testFolder();
  outside.write({ file: '{"version":"1.0.0"}' });
  const targets = {
    leaves: outside.path(path.includes('.') ? 'file' : '.'),
    dangles: outside.path('gone'),
    loops: project.path(path),
  };
  rmSync(project.path(path), { force: true });
  mkdirSync(join(project.path(path), '..'), { recursive: true });
  symlinkSync(targets[fault], project.path(path));
  const { diagnostics, plugin } = await compileProject(project);
  expect(plugin?.manifestDigest).toBeUndefined();
  expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'AB4010', sourcePath: path }));
});

test('a backslash in a name is refused, and not taken for the file that it resembles', async () => {
  const { diagnostics, plugin } = await compile({ 'assets/a/b.txt': 'one', 'assets/a\\b.txt': 'two' });
  expect([plugin, diagnostics]).toMatchObject([
    undefined,
    [{ code: 'AB4010', sourcePath: 'assets/a\\b.txt' }],
  ]);
});
