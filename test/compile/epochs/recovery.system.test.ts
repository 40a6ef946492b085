import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { connect } from '../../../client/index.ts';
import { hookFile, skillPages, versionTool } from '../../endurance/plugin.ts';
import { configSource } from '../../support/build.ts';
import { startCli } from '../../support/cli.ts';
import { scratchFolder, scratchProject } from '../../support/project.ts';

// The quick side of `npm run endurance`: one server, started on what a killed one has left.
const home = scratchFolder();
const deadStage = `.cursor/plugins/.agent-bundle-${spawnSync(process.execPath, ['-v']).pid}-abc123`;
const liveStage = `.cursor/plugins/.agent-bundle-${process.pid}-abc123`;
home.write({ [`${deadStage}/notes/half`]: '', [`${liveStage}/notes/half`]: '' });
const project = scratchProject({
  ...hookFile,
  ...versionTool('one'),
  ...skillPages('one', 0),
  'agent-bundle.config.ts': configSource('dev: { agentApi: true }'),
  '.agent-bundle/config/modules/agent-bundle.config.ts.mjs': 'half',
  '.agent-bundle/.gitignore': '*\n',
});
const work = (path = '') => project.path(`.agent-bundle/${path}`);
utimesSync(work('.gitignore'), 1000, 1000);
const dev = startCli(project.root, ['dev', '--port', '0', '--install-host', 'cursor'], {
  HOME: home.root,
  USERPROFILE: home.root,
  AGENT_BUNDLE_AGENT_API_TOKEN: 'a-token-that-is-long-enough-for-the-agent-api',
});
afterAll(async () => {
  dev.child.kill();
  await dev.ended;
  project.remove();
  home.remove();
});

const installedEpoch = () => JSON.parse(readFileSync(work('dev/cursor.json'), 'utf8')).epochRoot;
async function rebuild() {
  const { data } = await (await connect(project)).POST('/api/project/rebuild', { body: {} });
  return data.status.artifact.activeEpoch.id;
}
const installed = (epochId: string) => expect.poll(installedEpoch).toContain(epochId);

test('a start is not misled by what a killed server left, and clears it away', async () => {
  await expect.poll(installedEpoch, { timeout: 50_000 }).toBeDefined();
  expect(dev.output.stdout).toContain('Agent API');
  expect([deadStage, liveStage].map((stage) => existsSync(home.path(stage)))).toEqual([false, true]);
  expect(statSync(work('.gitignore')).mtimeMs).toBe(1_000_000);
});

test('quick saves do not pile up epochs for a host', async () => {
  for (let save = 0; save < 19; save++) {
    project.write(skillPages(`save ${save}`, 0));
    await installed(await rebuild());
  }
  await expect.poll(() => readdirSync(work('epochs')).length).toBe(17);
});

test('a build that changes no file tries a failed sync again', async () => {
  const stray = '.agent-bundle/dev/cursor/skills/jot/added.md';
  project.write({ [stray]: 'Mine.', 'src/skills/jot/added.md': 'Added.' });
  await expect.poll(() => dev.output.stderr).toContain('AB7202');
  rmSync(project.path(stray));
  await installed(await rebuild());
});

test('a build replaces an epoch that has lost a file', async () => {
  const damaged = await rebuild();
  rmSync(work(`epochs/${damaged}/skills/jot/SKILL.md`));
  const epochId = await rebuild();
  expect(existsSync(work(`epochs/${epochId}/skills/jot/SKILL.md`))).toBe(true);
  await installed(epochId);
});

test('a deleted work directory comes back without a save', async () => {
  // In one step, since a slow removal would race the server that puts it back.
  renameSync(work(), home.path('deleted'));
  await expect.poll(installedEpoch).toBeDefined();
  await expect.poll(() => existsSync(work('dev.lock'))).toBe(true);
  expect(existsSync(work('hook-receipts.json'))).toBe(true);
  const client = await connect(project);
  const { data } = await client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/version' } });
  expect(data.invocation.result).toEqual({ version: 'one' });
  expect(JSON.stringify((await client.GET('/api/logs/replay')).data)).toContain('AB8301');
});
