import { expect, onTestFinished, test } from 'vitest';
import { pluginFiles, serverSource } from '../servers/plugin.ts';
import { runCli } from '../support/cli.ts';
import { scratchFolder } from '../support/project.ts';

test('invoke and check read a plugin for the host that --target names', async () => {
  const { root, write, remove } = scratchFolder();
  onTestFinished(remove);
  write(pluginFiles({ notes: serverSource() }));
  // Codex does not expand the variable, so only under Claude Code does this server start.
  for (const command of [['invoke', 'tool:notes/echo'], ['check']]) {
    const [claude, codex] = await Promise.all(
      ['claude', 'codex'].map((host) => runCli(root, ...command, '--target', host)),
    );
    expect([claude.code, codex.code], claude.stderr).toEqual([0, 1]);
    expect(codex.stdout + codex.stderr).toContain('CLAUDE_PLUGIN_ROOT');
  }
});
