import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Files, scratchProject } from '../support/project.ts';
import { assertInstalled } from './inspect.ts';
import { hookFile, skillPages, versionTool } from './plugin.ts';
import { type Scenario, shares } from './scenario.ts';
import { startDev } from './server.ts';

const tools = (version: string, count: number): Files =>
  Object.assign(
    versionTool(version),
    ...Array.from({ length: count }, (_, n) => versionTool(version, `${version}-${n}`)),
  );

/** `fault` is a file that the branch's failed build must name. */
const branches = [
  { name: 'small', files: { ...tools('small', 2), ...skillPages('small', 3) }, count: 3 },
  { name: 'large', files: { ...tools('large', 40), ...skillPages('large', 200) }, count: 41 },
  { name: 'broken', files: { 'src/mcp/notes/tools/version.tsx': 'export default (' }, fault: 'version.tsx' },
  { name: 'skilless', files: tools('skilless', 0), count: 1 },
  { name: 'empty', fault: 'package.json' },
];

export const branchSwitch: Scenario = async ({ scaled, seed, env, defer, report, progress }) => {
  const project = scratchProject({ ...hookFile, '.gitignore': 'node_modules\n' });
  defer(project.remove);
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: project.root, env, encoding: 'utf8', stdio: 'pipe' });
  const commit = () => git('add', '--all') + git('commit', '--message', 'Files');
  git('init', '--initial-branch', 'base');
  commit();
  for (const { name, files } of branches) {
    git('switch', '--create', name, 'base');
    if (files) project.write(files);
    else git('rm', '-r', 'src', 'package.json', 'agent-bundle.config.ts');
    commit();
  }
  git('switch', 'small');
  const dev = await startDev(project.root, env, ['cursor']);
  await dev.synced();
  const routes = async () => JSON.stringify((await dev.client.GET('/api/routes/manifest')).data);

  const rounds = scaled(30, branches.length);
  const random = shares(seed, 2 * rounds);
  for (let round = 0; round < rounds; round++) {
    const { name, count, fault } = branches[(round + 1) % branches.length];
    const passed = branches[Math.floor(random[2 * round] * branches.length)].name;
    progress(`${round + 1} of ${rounds}: ${name} by way of ${passed}`);
    // The second switch lands in the build that the first has started.
    git('switch', passed);
    await delay(random[2 * round + 1] * 300);
    git('switch', name);
    if (fault) {
      await dev.reach(`the build of ${name} fails in ${fault}`, async () => {
        const { state, lastAttempt } = (await dev.status()).build;
        return (
          state === 'failed' && lastAttempt.diagnostics.some(({ sourcePath }) => sourcePath?.endsWith(fault))
        );
      });
      assert.equal((await dev.status()).artifact.state, 'stale');
      continue;
    }
    await dev.reach(`the routes are those of ${name}`, async () => {
      const ids = new Set((await routes()).match(/tool:notes\/[\w-]+/g));
      return (
        ids.size === count && (await dev.invoke({ routeId: 'tool:notes/version' })).result?.version === name
      );
    });
    // A build that is asked for reads everything again, so it shows whether the watcher missed a file.
    const watched = await dev.synced();
    await dev.client.POST('/api/project/rebuild', { body: {} });
    assert.equal(await dev.synced(), watched, 'The watcher missed a change.');
    assertInstalled(project.root, watched, [join(env.HOME, '.cursor/plugins/local/notes')]);
  }
  assert.equal(git('status', '--porcelain'), '');
  await dev.stop();
  report(`${2 * rounds} switches among ${branches.length} branches`);
};
