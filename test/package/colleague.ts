import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runProcess } from '../../server/base/processes/runner.ts';
import { git } from '../support/files.ts';
import { repositoryRoot, scratchFolder } from '../support/project.ts';

function commit(project: string) {
  git(project, 'add', '--all');
  git(
    project,
    '-c',
    'user.name=A',
    '-c',
    'user.email=a@example.com',
    'commit',
    '--quiet',
    '--message',
    'Work',
  );
}

/** Commits a new project, clones it, and removes the original. The clone may name no place on this machine. */
export function cloneAlone(project: string, clone: string) {
  git(project, 'init', '--quiet');
  commit(project);
  git(project, 'clone', '--quiet', '.', clone);
  rmSync(project, { recursive: true });
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((name) =>
    readFileSync(join(clone, name), 'utf8'),
  );
  const places = new Set(`${manifest}${lock}`.match(/"(file:|\/|\.\.\/)[^"]*"/g));
  const { resolved } = JSON.parse(lock).packages['node_modules/agent-bundle'];
  match(resolved, /^file:vendor\/agent-bundle-[^/]+\.tgz$/);
  deepStrictEqual([...places], [`"${resolved}"`]);
  return clone;
}

/** Starts an App from the checkout, uses a clone of it, and upgrades that clone to `tarball` as the manual says. */
export async function tryAsColleague(tarball: string) {
  const folder = scratchFolder();
  const npm = (cwd: string, ...args: string[]) =>
    runProcess({ cwd, env: process.env, command: 'npm', args, timeoutMs: 900_000 });
  async function succeed(cwd: string, ...args: string[]) {
    const { exitCode, stdout, stderr } = await npm(cwd, ...args);
    strictEqual(exitCode, 0, `\`npm ${args.join(' ')}\` failed in ${cwd}:\n${stdout}${stderr}`);
  }
  const install = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
  const cli = join(repositoryRoot, 'dist/cli.js');
  try {
    const builtAt = statSync(cli).mtimeMs;
    const first = folder.path('first/list');
    // A rule of the user's own, which must not keep the package out of the repository.
    git(folder.root, 'init', '--quiet', first);
    folder.write({ 'first/list/.git/info/exclude': 'vendor/\n*.tgz\n' });
    execFileSync(process.execPath, [cli, 'init', first, '--template', 'app']);
    await succeed(first, ...install);
    strictEqual(statSync(cli).mtimeMs, builtAt, 'The install rebuilt the checkout.');

    const clone = cloneAlone(first, folder.path('clone'));
    await succeed(clone, ...install);
    await succeed(clone, 'run', 'typecheck');
    await succeed(clone, 'run', 'check');
    strictEqual(git(clone, 'status', '--porcelain'), '');
    const app = 'clone/src/mcp/tasks/apps/checklist.ts';
    folder.write({ [app]: readFileSync(folder.path(app), 'utf8').replace('clear_done', 'claer_done') });
    rmSync(join(clone, '.agent-bundle'), { recursive: true });
    match((await npm(clone, 'run', 'typecheck')).stdout, /error TS.*claer_done/);

    // The name stays the same between two commits of one version. Only npm's tarball has `scripts`.
    const installed = () =>
      JSON.parse(readFileSync(join(clone, 'node_modules/agent-bundle/package.json'), 'utf8'));
    ok(!installed().scripts);
    copyFileSync(tarball, join(clone, 'vendor', basename(tarball)));
    await succeed(clone, ...install, '--save-dev', `./vendor/${basename(tarball)}`);
    ok(installed().scripts, 'The upgrade left the old copy.');
    console.log('A clone of a new project installs, checks its types, and upgrades.');
  } finally {
    folder.remove();
  }
}
