import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileProject } from '../../../server/compile/epochs/build.ts';
import { compile, configSource, testFolder, testProject } from '../../support/build.ts';
import { type Files, toolSource } from '../../support/project.ts';

const config = 'agent-bundle.config.ts';
const tool = 'src/mcp/notes/tools/add.ts';
const skill = 'src/skills/jot/SKILL.md';
const good = toolSource("() => 'ok'");
const resource = (uri: string) =>
  `import { defineResource } from 'agent-bundle/routes';\nexport default defineResource({ uri: '${uri}' }, () => '');`;

const errors: [name: string, files: Files, code: string, place: string, message: RegExp][] = [
  [
    'a config with a syntax error',
    { [config]: 'export default {\n  plugin: ,\n};' },
    'AB4700',
    `${config}:2`,
    /Unexpected token/,
  ],
  [
    'a name with a space',
    { [config]: "export default { plugin: { name: 'My P' } };" },
    'AB4002',
    `${config}:1`,
    /joined by hyphens/,
  ],
  [
    'a data file read beside a route',
    {
      [tool]: `import { readFileSync } from 'node:fs';\nreadFileSync(new URL('./_d.txt', import.meta.url));\n${good}`,
    },
    'AB4104',
    `${tool}:2`,
    /^src\/mcp\/notes\/tools\/_d.txt is not in the build/,
  ],
  ['a config that throws', { [config]: '\nthrow new Error("no");' }, 'AB4001', `${config}:2`, /^no$/],
  ['a config that exits', { [config]: 'process.exit(3);' }, 'AB4001', config, /exit code 3/],
  ['a config without an export', { [config]: 'export {};' }, 'AB4001', config, /no default export/],
  [
    'an unknown config key',
    { [config]: configSource('target: []') },
    'AB4002',
    `${config}:2`,
    /`target` is not a known/,
  ],
  [
    'an unknown target',
    { [config]: configSource("targets: ['vim']") },
    'AB4002',
    `${config}:2`,
    /"claude", "codex"/,
  ],
  [
    'a glob that matches nothing',
    { [config]: configSource("skills: ['nope/*']") },
    'AB4002',
    config,
    /matches nothing/,
  ],
  [
    'a path out of the project',
    { [config]: configSource("skills: ['../x']") },
    'AB4010',
    config,
    /outside the project/,
  ],
  ['no version', { 'package.json': '{}' }, 'AB4003', 'package.json', /no version/],
  [
    'a broken package.json',
    { 'package.json': '{\n"version": "1.0.0",\n}' },
    'AB4003',
    'package.json:3',
    /not valid JSON/,
  ],
  [
    'a syntax error after non-ASCII text',
    { [tool]: '// é😀\nconst a = ;' },
    'AB4700',
    `${tool}:2`,
    /Unexpected token/,
  ],
  [
    'a missing import',
    { [tool]: `\n\nimport './gone.ts';\n${good}` },
    'AB4701',
    `${tool}:3`,
    /"\.\/gone\.ts"/,
  ],
  ['a missing package', { [tool]: `import 'left-pad';\n${good}` }, 'AB4701', `${tool}:1`, /"left-pad"/],
  [
    'a name that a package lacks',
    { [tool]: `\nimport { nope } from 'zod'; nope();\n${good}` },
    'AB4702',
    `${tool}:2`,
    /"nope" is not exported/,
  ],
  [
    'a name that a module lacks',
    { 'src/a.ts': 'export {};', [tool]: `\nimport { nope } from '../../../a.ts'; nope();\n${good}` },
    'AB4104',
    `${tool}:2`,
    /'src\/a\.ts' does not provide an export named 'nope'/,
  ],
  [
    'a helper that throws on load',
    { 'src/a.ts': 'type A = 1;\n\nthrow new Error("boom");', [tool]: `import '../../../a.ts';\n${good}` },
    'AB4104',
    'src/a.ts:3',
    /boom/,
  ],
  ['the wrong kind of route', { [tool]: resource('a://b') }, 'AB4103', tool, /defineTool/],
  [
    'a misspelt route key',
    { [tool]: toolSource("() => ''", "descripton: 'x'") },
    'AB4105',
    `${tool}:6`,
    /`descripton`/,
  ],
  [
    'a schema that is a plain object',
    { [tool]: toolSource("() => ''", 'resultSchema: { a: 1 }') },
    'AB4105',
    tool,
    /Standard Schema/,
  ],
  [
    'a schema with no JSON form',
    { [tool]: toolSource("() => ''", 'resultSchema: z.date()') },
    'AB4105',
    tool,
    /Date/,
  ],
  [
    'an input that is not an object',
    { [tool]: good.replace(/z\.object\(.*?\}\)/, 'z.string()') },
    'AB4105',
    `${tool}:6`,
    /one object/,
  ],
  [
    'a URI without a scheme',
    { 'src/mcp/notes/resources/a.ts': resource('notes') },
    'AB4105',
    'src/mcp/notes/resources/a.ts:2',
    /not a URI/,
  ],
  [
    'a name with a space',
    { 'src/mcp/notes/tools/a b.ts': good },
    'AB4100',
    'src/mcp/notes/tools/a b.ts',
    /"a b"/,
  ],
  ['two files for one tool', { [tool]: good, [`${tool}x`]: good }, 'AB4101', `${tool}x`, /same name/],
  ['a skill without frontmatter', { [skill]: '# Jot' }, 'AB4200', `${skill}:1`, /no frontmatter/],
  [
    'a skill with invalid YAML',
    { [skill]: '---\nname: jot\ndescription: Use when: always\n---\n' },
    'AB4200',
    `${skill}:3`,
    /not valid YAML/,
  ],
  [
    'a skill in UTF-16 with no byte order mark',
    { [skill]: Buffer.from('---\n', 'utf16le') },
    'AB4200',
    skill,
    /not UTF-8/,
  ],
  [
    'a backslash in a name',
    { [skill]: '---\nname: jot\ndescription: x\n---\n', 'src/skills/jot/a\\b': '' },
    'AB4010',
    'src/skills/jot/a\\b',
    /backslash/,
  ],
];

test.each(errors)('%s', async (_name, files, code, place, message) => {
  const { diagnostics, plugin } = await compile(files);
  expect(plugin).toBeUndefined();
  expect(diagnostics).toEqual([
    expect.objectContaining({
      code,
      severity: 'error',
      message: expect.stringMatching(message),
      recovery: expect.any(String),
    }),
  ]);
  const [{ sourcePath, line, frame }] = diagnostics;
  expect([sourcePath, line].filter(Boolean).join(':')).toBe(place);
  if (frame) expect(frame).toMatch(new RegExp(`^> +${line} \\|`, 'm'));
});

test('one broken file does not hide another', async () => {
  const { diagnostics } = await compile({
    [tool]: 'const = 1',
    'src/mcp/notes/tools/b.ts': 'throw 1',
    [skill]: 'x',
  });
  expect(diagnostics.map(({ code }) => code).sort()).toEqual(['AB4104', 'AB4200', 'AB4700']);
});

test("a credential in the config's evals block is refused, and not repeated", async () => {
  const { diagnostics } = await compile({
    [config]: configSource("evals: { apiKey: 'plumcake' }, target: []"),
  });
  expect(diagnostics).toMatchObject([{ code: 'AB9001', sourcePath: config, line: 2 }]);
  expect(JSON.stringify(diagnostics)).not.toContain('plumcake');
});

test('misplaced files and computed imports are warnings; helpers and tests are passed over', async () => {
  const { diagnostics, plugin } = await compile({
    [tool]: `export const load = (name) => import(name);\n${good}`,
    'src/mcp/notes/tool/b.ts': good,
    'src/mcp/notes/tools/_helper.ts': 'broken(',
    'src/mcp/notes/tools/add.test.ts': 'broken(',
    'src/skills/flat.md': '',
  });
  expect(plugin?.manifest.routes.servers[0].routes).toHaveLength(1);
  expect(
    diagnostics.map(({ code, severity, sourcePath }) => `${severity} ${code} ${sourcePath}`).sort(),
  ).toEqual([
    'warning AB4102 src/mcp/notes/tool',
    'warning AB4102 src/skills/flat.md',
    `warning AB4703 ${tool}`,
  ]);
});

test.each([
  ['leaves the project', () => testFolder().root],
  ['is broken', () => 'nowhere'],
  ['points at itself', () => 'link'],
  ['points at its parent', () => '..'],
])('a link that %s is refused', async (_name, target) => {
  const project = testProject({ [skill]: '---\nname: jot\ndescription: x\n---\n' });
  symlinkSync(target(), project.path('src/skills/jot/link'));
  const { diagnostics } = await compileProject(project);
  expect(diagnostics).toMatchObject([{ code: 'AB4010', sourcePath: 'src/skills/jot/link' }]);
});

test('two links that lead into each other are refused', async () => {
  const project = testProject({
    [skill]: '---\nname: jot\ndescription: x\n---\n',
    'a/file': '',
    'b/file': '',
  });
  symlinkSync('../../../a', project.path('src/skills/jot/link'));
  symlinkSync('../b', project.path('a/b'));
  symlinkSync('../a', project.path('b/a'));
  expect((await compileProject(project)).diagnostics).toMatchObject([{ code: 'AB4010' }]);
});
