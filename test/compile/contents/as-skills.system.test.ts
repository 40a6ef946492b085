import { expect, test } from 'vitest';
import { configSource, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';

test('`inspect` says what is lost, and `validate` counts no host as missing a command that it gets as a skill', async () => {
  const { root } = testProject({
    'agent-bundle.config.ts': configSource("asSkills: ['commands']"),
    'src/commands/fix.md': 'Fix $ARGUMENTS.\n',
  });
  const [inspected, validated] = await Promise.all([
    runCli(root, 'inspect'),
    runCli(root, 'validate', '--strict'),
  ]);
  expect(inspected.stdout).toContain('not codex: Codex gets it as skill:fix, without $ARGUMENTS.');
  expect(validated.stderr).toContain('Claude Code gets 1 command.\nCodex gets 1 skill.\n');
  expect(validated.code).toBe(0);
});
