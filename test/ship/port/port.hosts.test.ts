import { expect, onTestFinished, test } from 'vitest';
import { rehearse } from '../../../server/agents/rehearsal/rehearse.ts';
import { hasHost, hostsEnv, realHosts } from '../../support/hosts/copies.ts';
import { openMachine } from '../../support/hosts/machine.ts';
import { kit, pluginFolder, port } from './plugin.ts';

test.runIf(hasHost('codex'))(
  'a ported plugin gives Codex its skills, its guard and its servers',
  async () => {
    const plugin = pluginFolder(kit);
    expect((await port(plugin.root)).written).toBe(true);
    const machine = await openMachine('codex', { waitsForServers: true });
    onTestFinished(machine.close);
    await machine.install(plugin.root);
    const call = (server: string, tool: string) => ({
      id: `${server} ${tool}`,
      mcp: { plugin: 'kit', server, tool },
    });
    const { requests } = await machine.run(
      [
        { id: 'refused', shell: 'echo --force' },
        { id: 'allowed', shell: 'echo $((6 * 7))' },
        call('my-notes', 'where'),
        call('my-notes', 'erase'),
        call('plain', 'where'),
      ],
      { prompt: '$kit:git-ship the fix', env: { KIT_TOKEN: 'one', TOKEN: 'two' } },
    );

    const [first, last] = [requests[0], requests.at(-1)];
    const listed = [...JSON.stringify(first.body).matchAll(/- kit:([\w-]+):/g)].map(([, name]) => name);
    expect(listed).toEqual(['hello', 'reviewer', 'tidy']);
    expect(first.text).toContain('Ship $ARGUMENTS after [the output of `git status`].');
    expect(last.toolResult('refused')).toContain('Refused "$HOME" true');
    expect(last.toolResult('allowed')).toMatch(/^42$/m);
    expect(last.toolResult('my-notes where')).toContain("true one north it's a b");
    expect(last.toolResult('my-notes erase')).toContain('Refused');
    expect(last.toolResult('plain where')).toContain('false two undefined direct');
  },
  120_000,
);

test.runIf(realHosts.every(hasHost))(
  'each host loads of it what we predict, and Claude Code none of the new skills',
  async () => {
    const plugin = pluginFolder(kit);
    await port(plugin.root);
    const { hosts } = await rehearse(plugin.root, { env: hostsEnv() });
    expect(hosts.map(({ differences }) => differences)).toEqual([[], []]);
    expect(hosts.map(({ loaded }) => loaded.documents.map(({ name }) => name.slice(4)).sort())).toEqual([
      ['git:ship', 'hello', 'reviewer', 'tidy', 'wipe'],
      ['git-ship', 'hello', 'reviewer', 'tidy', 'wipe'],
    ]);
  },
  120_000,
);
