import { expect, test } from 'vitest';
import { compile, configSource } from '../../support/build.ts';

const agent =
  '---\nname: reviewer\ndescription: Reviews.\ntools: Read\nmodel: inherit\ncolor: red\n---\nReview.\n';
const ship = `---
description: Ships.
disable-model-invocation: true
allowed-tools: Bash(git *)
model: opus
context: fork
---
Ship $ARGUMENTS to $1, after !\`git status\`. See @README.md and \${CLAUDE_PLUGIN_ROOT}/assets/steps.txt.
`;
const files = { 'src/agents/reviewer.md': agent, 'src/commands/Ship_It.md': ship, 'assets/steps.txt': '' };
const build = (config: string, more = {}) =>
  compile({ ...files, ...more, 'agent-bundle.config.ts': configSource(config) });
const both = "asSkills: ['commands', 'agents']";
const manifestOf = ({ json }) => json('agent-bundle.manifest.json');
const hostsByPath = (built) =>
  Object.fromEntries(manifestOf(built).documents.map(({ path, hosts }) => [path, hosts.join()]));

test('Codex alone gets the skills, and the build says what each loses', async () => {
  const built = await build(both);
  expect(hostsByPath(built)).toEqual({
    '.codex-plugin/skills/reviewer/SKILL.md': 'codex',
    '.codex-plugin/skills/ship-it/SKILL.md': 'codex',
    'agents/reviewer.md': 'claude,cursor',
    'commands/Ship_It.md': 'claude,cursor',
  });
  expect(built.json('.codex-plugin/plugin.json')).toMatchObject({
    skills: ['./.codex-plugin/skills/'],
    commands: [],
  });
  expect(built.text('.codex-plugin/skills/ship-it/agents/openai.yaml')).toContain(
    'allow_implicit_invocation: false',
  );
  expect(built.text('.codex-plugin/skills/ship-it/SKILL.md')).toContain(
    '<skill-folder>/../../../assets/steps.txt',
  );
  expect(built.diagnostics.map(({ code, message }) => `${code} ${message}`)).toEqual([
    `AB4212 As the skill ship-it, this command loses $ARGUMENTS, positional arguments, inline \`!\` commands, \`@\` files, \${CLAUDE_PLUGIN_ROOT}, \`allowed-tools\`, \`model\` and a separate context.`,
    'AB4212 As the skill reviewer, this agent loses the limit of `tools` and a separate context.',
  ]);
});

test('a lost list of tools is a warning, and a lost model is not', async () => {
  const { diagnostics } = await build(both, { 'src/commands/deep.md': '---\nmodel: opus\n---\nThink.\n' });
  expect(Object.fromEntries(diagnostics.map(({ sourcePath, severity }) => [sourcePath, severity]))).toEqual({
    'src/agents/reviewer.md': 'warning',
    'src/commands/Ship_It.md': 'warning',
    'src/commands/deep.md': 'info',
  });
});

test('a kind that the key does not name stays as it was, and its drop names the key', async () => {
  const built = await build("asSkills: ['agents']", {
    'src/commands/hello.md': '---\ndescription: Greets.\n---\nHello.\n',
  });
  expect(hostsByPath(built)['commands/hello.md']).toBe('claude,codex,cursor');
  expect(built.json('.codex-plugin/plugin.json')).not.toHaveProperty('commands');
  expect(manifestOf(built).drops.find(({ leaf }) => leaf === 'command:Ship_It').reason).toContain(
    "`asSkills: ['commands']`",
  );
});

test.for([
  ['src/skills/reviewer/SKILL.md', agent],
  ['src/commands/reviewer.md', 'Review.'],
])('an agent cannot become a skill beside %s', async ([path, text]) => {
  const { diagnostics } = await build(both, { [path]: text });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code: 'AB4211', sourcePath: 'src/agents/reviewer.md', message: expect.stringContaining(path) },
  ]);
});

test('the portable target gets skills only where no other host would see them twice', async () => {
  const apart = await build(`${both}, targets: ['portable']`);
  expect(hostsByPath(apart)['skills/ship-it/SKILL.md']).toBe('portable');
  expect(apart.diagnostics[0].message).toContain('only the user may call it');
  const together = await build(`${both}, targets: ['claude', 'codex', 'portable']`);
  expect(Object.values(hostsByPath(together))).toEqual(['claude', 'claude']);
  expect(together.diagnostics.filter(({ code }) => code === 'AB4213')).toHaveLength(4);
});

test.for([
  [1024, 'x'],
  [1025, '…'],
] as const)('a description of %i characters ends in %s as a skill', async ([length, last]) => {
  const built = await build(both, {
    'src/agents/reviewer.md': agent.replace('Reviews.', 'x'.repeat(length)),
  });
  expect(built.text('.codex-plugin/skills/reviewer/SKILL.md')).toContain(
    `description: "${'x'.repeat(1023)}${last}"`,
  );
});
