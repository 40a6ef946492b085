import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cliPath } from '../support/cli.ts';
import { realHosts } from '../support/hosts/copies.ts';
import { hasHost, startRig } from '../support/hosts/rig.ts';
import { node, releases } from './releases.ts';
import { thaw } from './samples.ts';

describe.each(releases)('what the release %s stored', (release) => {
  for (const host of realHosts) {
    test.runIf(hasHost(host))(`the receipt for ${host} still owns its install`, async () => {
      const rig = await startRig(host);
      onTestFinished(rig.close);
      const { root, env } = rig.homes;
      thaw(release, 'installs', root);
      await rig.install(join(root, 'greeter/artifact'));
      const cli = (...args: string[]) => node(join(root, 'greeter'), env, cliPath, ...args, '--json');
      expect(cli('install', host)).toMatchObject({ name: 'greeter', outcome: 'unchanged' });
      cli('uninstall', host);
      expect((await rig.command('plugin', 'list')).stdout).not.toContain('greeter');
    });
  }
});
