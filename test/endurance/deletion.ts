import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { scratchProject } from '../support/project.ts';
import { endOf, evalFiles, startRun } from './evals.ts';
import { assertInstalled, assertWholeEpochs } from './inspect.ts';
import { hookFile, skillPages, stateFiles, versionTool } from './plugin.ts';
import { type Scenario, shares } from './scenario.ts';
import { startDev } from './server.ts';

const filesOf = (version: string) => ({ ...skillPages(version, 3), ...versionTool(version) });

export const deletion: Scenario = async ({ scaled, seed, env, defer, report, progress }) => {
  const project = scratchProject({ ...hookFile, ...stateFiles, ...evalFiles, ...filesOf('v0') });
  defer(project.remove);
  const work = (path = '') => project.path(`.agent-bundle/${path}`);
  const installs = [work('dev/cursor'), join(env.HOME, '.cursor/plugins/local/notes')];
  const dev = await startDev(project.root, env, ['cursor']);
  await dev.synced();
  let version = 'v0';
  const moments = {
    idle: async () => {},
    building: async () => {
      version += '+';
      project.write(filesOf(version));
    },
    evaluating: () => startRun(dev),
  };

  const waits = shares(seed, scaled(12, 3));
  for (const [index, share] of waits.entries()) {
    const [moment, begin] = Object.entries(moments)[index % 3];
    progress(`${index + 1} of ${waits.length}: ${moment}`);
    await begin();
    await delay(share * 200);
    // As with `git clean`, a folder that the server writes to meanwhile may stay.
    await rm(work(), { recursive: true, force: true }).catch((error) =>
      assert.equal(error.code, 'ENOTEMPTY'),
    );

    // Nothing is saved or asked for: the server has to notice.
    await dev.reach('the lock is back', () => existsSync(work('dev.lock')));
    await dev.reach(
      'the tool runs again',
      async () => (await dev.invoke({ routeId: 'tool:notes/version' })).result?.version === version,
    );
    assertInstalled(project.root, await dev.synced(), installs);
    await dev.fireInstalledHook();
    assert.deepEqual((await dev.call('note', { text: `note ${index}` })).notes, [`note ${index}`]);
    assert.equal((await endOf(dev, (await startRun(dev)).data.run.id)).run.status, 'completed');
    assert.deepEqual([readFileSync(work('.gitignore'), 'utf8'), statSync(work()).mode & 0o077], ['*\n', 0]);
  }
  await dev.stop();
  assertWholeEpochs(project.root);
  report(`${waits.length} deletions of .agent-bundle/, each followed by a recovery`);
};
