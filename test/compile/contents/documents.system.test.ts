import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { compile, configSource, testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';

const agent = '---\nname: checker\ndescription: Checks.\n---\nCheck.\n';
const rule = '---\nglobs: *.ts,*.tsx\n---\nUse tabs.\n';
const files = {
  'src/commands/fix.md':
    '---\ndescription: Fixes.\nargument-hint: [issue] [priority]\n---\nFix $ARGUMENTS.\n',
  'src/agents/review.md': agent,
  'src/rules/style.mdc': rule,
};
const withLogo = (logo: string, rest = '') =>
  `export default { plugin: { name: 'notes', logo: '${logo}' }, ${rest} };`;

test('Markdown ships the same however it was saved', async () => {
  const saved = Object.entries(files).map(([path, text]) => [
    path.replace(/\.mdc?$|\/\w+s\//g, (part) => part.toUpperCase()),
    `\uFEFF\r\n${text.replaceAll('\n', '\r\n')}`,
  ]);
  const { diagnostics, text, json } = await compile(Object.fromEntries(saved));
  expect(diagnostics).toEqual([]);
  expect(text('commands/fix.md')).toBe(
    '---\ndescription: Fixes.\nargument-hint: "[issue] [priority]"\n---\nFix $ARGUMENTS.\n',
  );
  expect(text('agents/checker.md')).toBe(agent);
  expect(text('rules/style.mdc')).toBe(rule);
  expect(json('.cursor-plugin/plugin.json')).toMatchObject({
    commands: './commands/',
    agents: './agents/',
    rules: './rules/',
  });
});

test('each faulty or misplaced file is named', async () => {
  const faults = [
    ['src/commands/empty.md', '---\ndescription: Nothing.\n---\n\n', 'AB4210'],
    ['src/commands/git/log.md', 'Log.', 'AB4102'],
    ['src/commands/jot.md', 'Jot.', 'AB4101'],
    ['src/commands/two words.md', 'Go.', 'AB4100'],
    ['src/agents/nameless.md', 'Check.', 'AB4200'],
    ['src/agents/up.md', agent.replace('checker', '../checker'), 'AB4100'],
    ['src/rules/style.md', rule, 'AB4102'],
  ];
  const { diagnostics } = await compile({
    ...Object.fromEntries(faults),
    'src/skills/jot/SKILL.md': '---\nname: jot\ndescription: Jots.\n---\nJot.',
  });
  expect(diagnostics.map(({ sourcePath, code }) => [sourcePath, code])).toEqual(
    faults.map(([path, , code]) => [path.replace('/log.md', ''), code]),
  );
});

test('assets and the logo ship byte for byte, and never hold the last build', async () => {
  const { root } = testProject({
    'agent-bundle.config.ts': withLogo('./art/logo.svg', "assets: ['data', '**/*.png', '!data/private']"),
    'art/logo.svg': '<svg/>\r\n',
    'data/words.txt': 'a',
    'data/private/key.txt': 'b',
    'assets/icon.png': 'c',
    'assets/unlisted.txt': 'd',
  });
  await buildArtifact({ root });
  const { artifact } = await buildArtifact({ root });
  expect(
    artifact.manifest.files.filter(({ kind }) => kind === 'copy').map(({ path, bytes }) => [path, bytes]),
  ).toEqual([
    ['assets/art/logo.svg', 8],
    ['assets/data/words.txt', 1],
    ['assets/icon.png', 1],
  ]);
});

test.each(['missing.png', '../logo.png', 'src', 'link.png'])('the logo %s is refused', async (logo) => {
  const outside = testFolder();
  outside.write({ 'logo.png': '' });
  const project = testProject({ ...files, 'agent-bundle.config.ts': withLogo(logo) });
  symlinkSync(outside.path('logo.png'), project.path('link.png'));
  expect((await buildArtifact({ root: project.root })).diagnostics).toMatchObject([
    { code: 'AB6025', line: 1 },
  ]);
});

test('inspect says what each host drops, from the source or from an artifact', async () => {
  const { root, path } = testProject({ ...files, 'agent-bundle.config.ts': configSource('') });
  expect((await runCli(root, 'inspect')).stdout).toMatch(
    /command:fix +claude cursor +Fixes\.\n +not codex: .*\$ARGUMENTS/,
  );
  await buildArtifact({ root });
  const args = ['--json', '--artifact', path('artifact'), '--target', 'claude', '--target', 'portable'];
  const { leaves } = (await runCli(testFolder().root, 'inspect', ...args)).json().application;
  expect(leaves.map(({ key, hosts, dropped }) => [key, hosts, dropped.map(({ host }) => host)])).toEqual([
    ['command:fix', ['claude'], ['portable']],
    ['agent:checker', ['claude'], ['portable']],
    ['rule:style', [], ['claude', 'portable']],
  ]);
});
