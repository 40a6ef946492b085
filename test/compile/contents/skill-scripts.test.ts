import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { devContents } from '../../../server/live/installs/contents.ts';
import { compile, configSource, testFolder, testProject } from '../../support/build.ts';
import { packageAt, skillSource } from '../compiler/whole-project.ts';

const skill = 'src/skills/count';
const template = "import { missing } from './nowhere';\r\nconst name: string = {{name}};\r\n";

test("a skill's script runs with its imports, and finds the files beside it", async () => {
  const project = testProject({
    [`${skill}/SKILL.md`]: skillSource('Run `./scripts/go.mjs one`. Copy scripts/template.ts.'),
    [`${skill}/scripts/go.ts`]: `#!/usr/bin/env -S npx tsx
import { shout } from 'shout';
import { shared } from '../../../shared.ts';
import { word } from './lib/word.js';
if (process.argv[1] === import.meta.filename) console.log(shout(word), shared satisfies string, process.argv[2]);`,
    [`${skill}/scripts/lib/word.ts`]: `import { readFileSync } from 'node:fs';
export const word: string = readFileSync(new URL('../../word.txt', import.meta.url), 'utf8');`,
    [`${skill}/word.txt`]: 'word',
    [`${skill}/scripts/template.ts`]: template,
    'src/shared.ts': "export const shared: string = 'shared';",
    ...packageAt('node_modules/shout', 'exports.shout = (text) => text.toUpperCase();'),
  });
  const output = testFolder().path('plugin');
  const { diagnostics, artifact } = await buildArtifact({ root: project.root, output });
  expect(diagnostics).toEqual([]);
  project.remove();
  const path = 'skills/count/scripts/go.mjs';
  expect(execFileSync(join(output, path), ['one'], { encoding: 'utf8' })).toBe('WORD shared one\n');
  // A development install holds no modules, so there it starts the epoch's script.
  const launcher = devContents(artifact, project.root, 'codex').files.find((file) => file.path === path);
  expect(String(launcher?.content)).toContain("It runs the project's current build");
});

test.each([
  ['node scripts/go.mjs', true],
  ['node "$SKILL_DIR"/scripts/go.mjs', true],
  ['node {baseDir}/scripts/go.mjs', true],
  ['node <skill-dir>/scripts/go.mjs', true],
  ['node <plugin>/skills/count/scripts/go.mjs', true],
  ['cd scripts && node go.mjs', true],
  ['node scripts\\go.mjs', true],
  ['node dist/scripts/go.mjs', false],
  ['npx tsx scripts/go.ts', false],
  ['node --import tsx scripts/go.ts', false],
])('with `%s` in a page of the skill, compiled is %s', async (command, isCompiled) => {
  const source = isCompiled ? 'console.log(1 as number);\r\n' : template;
  const { text, diagnostics } = await compile({
    [`${skill}/SKILL.md`]: skillSource('See [the steps](steps.md).'),
    [`${skill}/steps.md`]: `Run \`${command}\`.`,
    [`${skill}/scripts/go.ts`]: source,
  });
  expect(diagnostics).toEqual([]);
  expect(text('skills/count/scripts/go.mjs') !== undefined).toBe(isCompiled);
  expect(text('skills/count/scripts/go.ts')).toBe(source);
});

test.each([
  ['scripts/go.ts', '', { code: 'AB4708', sourcePath: `${skill}/SKILL.md`, line: 5 }],
  [
    'scripts/go.mjs',
    "\nimport './gone.ts';",
    { code: 'AB4701', sourcePath: `${skill}/scripts/go.ts`, line: 2 },
  ],
  ['scripts/go.mjs', 'if (require.main === module) console.log(1);', { code: 'AB4709', severity: 'error' }],
  ['scripts/go.mjs', 'console.log(__dirname);', { code: 'AB4709', sourcePath: `${skill}/scripts/go.ts` }],
  ['scripts/og.mjs', '', { code: 'AB5520', sourcePath: `${skill}/SKILL.md`, line: 5 }],
])('`node %s` can be a mistake', async (path, code, expected) => {
  const { diagnostics } = await compile({
    [`${skill}/SKILL.md`]: skillSource(`Run \`node ${path}\`.`),
    [`${skill}/scripts/go.ts`]: code,
  });
  expect(diagnostics).toMatchObject([expected]);
});

test('another skill may name the script, which may declare or quote what CommonJS has', async () => {
  const { text, diagnostics } = await compile({
    'src/skills/other/SKILL.md': skillSource('Run `node ../count/go.mjs`.').replace('count', 'other'),
    [`${skill}/SKILL.md`]: skillSource('Counts.'),
    [`${skill}/go.ts`]: 'const __dirname = import.meta.dirname;\nconsole.log(__dirname, "require(\'a\')");',
  });
  expect(diagnostics).toEqual([]);
  expect(text('skills/count/go.mjs')).toContain('console.log');
});

test("a skill's script may be one of the plugin's too", async () => {
  const { text, diagnostics } = await compile({
    'agent-bundle.config.ts': configSource(`scripts: { go: '${skill}/go.ts' }`),
    [`${skill}/SKILL.md`]: skillSource('Run `node go.mjs`.'),
    [`${skill}/go.ts`]: 'export default () => {};',
  });
  expect(diagnostics).toEqual([]);
  expect(text('skills/count/go.mjs')).toContain(`"../../modules/${skill}/go.ts.mjs"`);
});
