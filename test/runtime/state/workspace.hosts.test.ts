import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hasHost, realHosts } from '../../support/hosts/copies.ts';
import { openMachine } from '../../support/hosts/machine.ts';
import { compiledPlugin } from '../plugin.ts';
import { workspacePlugin } from './workspace-plugin.ts';

const plugin = compiledPlugin(workspacePlugin);

test.for(realHosts)(
  "a hook, a tool and a command share one workspace's state in %s, and two workspaces do not",
  { timeout: 200_000 },
  async (host, { skip }) => {
    skip(!hasHost(host), 'needs the host');
    const machine = await openMachine(host, { waitsForServers: true });
    onTestFinished(machine.close);
    await machine.install(plugin.root);
    const { root, project, env } = machine;
    const [inner, link, other] = [join(project, 'in ner'), join(root, 'link'), join(root, 'other')];
    mkdirSync(join(inner, 'deep'), { recursive: true });
    symlinkSync(inner, link);
    execFileSync('git', ['init', '--quiet', other], { env });
    machine.trustFolder(other);

    async function session(cwd: string, shells: string[], text: string) {
      const mcp = { plugin: 'notes', server: 'notes', tool: 'add' };
      const steps = [
        ...shells.map((shell, index) => ({ id: `s${index}`, shell })),
        { id: 'add', mcp, input: { text } },
      ];
      const { requests } = await machine.run(steps, {
        cwd,
        allowedTools: ['Bash', 'mcp__plugin_notes_notes'],
      });
      return requests.at(-1)?.toolResult('add');
    }

    expect(await session(link, ['cd deep', 'ls'], 'first')).toContain(
      JSON.stringify({ notes: ['hook', 'hook', 'first'], root: inner }),
    );
    expect(await session(other, ['ls'], 'second')).toContain(
      JSON.stringify({ notes: ['hook', 'second'], root: other }),
    );
    const printed = execFileSync(process.execPath, [join(plugin.root, 'bin/notes.mjs'), 'add'], {
      cwd: project,
      env,
    });
    expect(JSON.parse(String(printed))).toEqual({ notes: ['hook', 'hook', 'first', 'command'] });
  },
);
