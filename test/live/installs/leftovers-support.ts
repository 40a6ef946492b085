import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { listFolder } from '../../../server/plugin/artifact/folder.ts';
import { skill } from '../../ship/installs/support.ts';
import { testFolder } from '../../support/build.ts';
import { startCli } from '../../support/cli.ts';
import type { Scratch } from '../../support/project.ts';

export const json = JSON.stringify;
export const skillText = (body: string) => `---\nname: jot\ndescription: Takes a note.\n---\n\n${body}\n`;

export function plainPlugin() {
  const plugin = testFolder();
  const command = 'sh "$CLAUDE_PLUGIN_ROOT/dist/start.sh"';
  plugin.write({
    '.claude-plugin/plugin.json': json({ name: 'notes', version: '1.0.0' }),
    '.cursor-plugin/plugin.json': json({ name: 'notes', version: '1.0.0' }),
    '.gitignore': 'dist\n.mcp.json\nprod.env\n',
    'hooks/hooks.json': json({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] } }),
    [skill]: skillText('First.'),
    'dist/start.sh': '# hush\nsed s/hush/apricot/ "$CLAUDE_PLUGIN_ROOT/.env"\n',
    '.env': 'WORD=hush\n',
    'skills/jot/prod.env': 'KEY=hush\n',
    'skills/jot/mine.txt': 'hush\n',
    '.mcp.json': json({
      mcpServers: { far: { type: 'http', url: 'http://127.0.0.1:1/', headers: { key: 'hush' } } },
    }),
  });
  for (const path of ['.env', 'skills/jot/mine.txt']) chmodSync(plugin.path(path), 0o600);
  return plugin;
}

export async function startDev(plugin: Scratch, hosts: string[], env: Record<string, string>) {
  const flags = hosts.flatMap((host) => ['--install-host', host, '--target', host]);
  const cli = startCli(plugin.root, ['dev', '--port', '0', ...flags], env);
  const stop = (signal: NodeJS.Signals) => cli.child.kill(signal) && cli.ended;
  onTestFinished(async () => void (await stop('SIGTERM')));
  const synced = (total: number) =>
    expect
      .poll(() => (cli.output.stderr.split('Synced').length > total ? 'synced' : cli.output.stderr), {
        timeout: 60_000,
      })
      .toBe('synced');
  await synced(hosts.length);
  return { ...cli, stop, synced };
}

export const holding = (root: string, word: string) =>
  [...listFolder(root)].flatMap(([path, stats]) =>
    stats.isFile() && readFileSync(join(root, path)).includes(word) ? path : [],
  );
