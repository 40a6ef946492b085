import { expect, onTestFinished, test } from 'vitest';
import { hostSummaries } from '../../../server/hosts/index.ts';
import { choicesOf } from '../../../workbench/features/route/choices.ts';
import { rememberServer } from '../../../workbench/shared/connection/server.ts';
import { testFolder } from '../../support/build.ts';
import { startServer } from '../../support/server.ts';

const run = (script: string, matcher = '') => [
  { matcher, hooks: [{ type: 'command', command: `sh ${script}` }] },
];

async function leavesOf(documents: Record<string, object>) {
  const folder = testFolder();
  for (const [path, value] of Object.entries(documents)) folder.write({ [path]: JSON.stringify(value) });
  const { client, built, close } = await startServer(folder);
  onTestFinished(close);
  await built();
  rememberServer((await client.GET('/api/project/session')).data);
  const { leaves } = (await client.GET('/api/application')).data.application;
  return Object.fromEntries(leaves.map((leaf) => [leaf.name, leaf]));
}

const saidOfCodex = (leaf) => choicesOf(leaf).find(({ label }) => label === 'Codex')?.unavailable;

test("Codex falls back to Claude Code's manifest, so a plugin that is not read for it is not said to miss it", async () => {
  const leaves = await leavesOf({
    '.claude-plugin/plugin.json': { name: 'notes' },
    'hooks/hooks.json': { hooks: { Stop: run('stop.sh') } },
  });
  expect(saidOfCodex(leaves['Stop/stop'])).toContain('--target codex');
  expect(saidOfCodex(leaves['Stop/stop'])).not.toContain('does not get');
});

test('a host gets just the handlers that it runs, and each other has its reason', async () => {
  const manifest = { name: 'notes', hooks: './more.json' };
  const leaves = await leavesOf({
    '.claude-plugin/plugin.json': manifest,
    '.codex-plugin/plugin.json': manifest,
    'hooks/hooks.json': { hooks: { SessionStart: run('start.sh'), PreToolUse: run('guard.sh', 'Read') } },
    'more.json': {
      hooks: {
        PreToolUse: run('guard.sh', 'Bash'),
        Notification: run('ring.sh'),
        Stop: [{ hooks: [{ type: 'prompt', prompt: 'Done?' }] }],
      },
    },
  });
  const reach = (name: string) => [leaves[name].hosts, leaves[name].dropped?.map(({ reason }) => reason)];
  expect(reach('SessionStart/start')).toEqual([['claude'], [expect.stringContaining('hooks/hooks.json')]]);
  expect(reach('Notification/ring')).toEqual([['claude'], ['Codex has no event `Notification`.']]);
  expect(reach('Stop/prompt')).toEqual([['claude'], [expect.stringContaining('type "prompt"')]]);
  expect(reach('PreToolUse/guard.Bash')).toEqual([
    ['claude', 'codex'],
    ['For Codex it is listed as `hook:PreToolUse/guard`.'],
  ]);
});

test("an event's choices are the hosts that the server names, in its order and by its labels", async () => {
  const leaves = await leavesOf({
    '.claude-plugin/plugin.json': { name: 'notes' },
    'hooks/hooks.json': { hooks: { Stop: run('stop.sh') } },
  });
  const labels = () => choicesOf(leaves['Stop/stop']).map(({ label }) => label);
  expect(labels()).toEqual(['Canonical', 'Claude', 'Codex', 'Cursor']);
  const hosts = hostSummaries.slice(0, 2).map((host) => ({ ...host, shortLabel: host.id.toUpperCase() }));
  rememberServer({ hosts: hosts.reverse() });
  expect(labels()).toEqual(['Canonical', 'CODEX', 'CLAUDE']);
});
