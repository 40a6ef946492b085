import { expect, test } from 'vitest';
import { testFolder } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';

test.each(['check', 'validate --run --strict'])(
  '%s takes no failure of a hook that fails closed for a deny',
  async (command) => {
    const plugin = testFolder();
    const hooks = [
      { type: 'command', command: 'cat >/dev/null; echo Broken. >&2; exit 1', onFailure: 'block' },
    ];
    plugin.write({
      '.claude-plugin/plugin.json': JSON.stringify({
        name: 'guard',
        version: '1.0.0',
        description: 'Guards.',
        author: { name: 'Me' },
      }),
      'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }),
    });
    const { code, stdout, stderr } = await runCli(plugin.root, ...command.split(' '));
    expect([code, stdout + stderr]).toEqual([
      1,
      expect.stringContaining('refuses the action. It said: Broken.'),
    ]);
  },
);
