import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tarballPath } from '../../server/api/operations/local/init/tarball.ts';
import { readPluginFolder } from '../../server/plugin/layout/folder.ts';
import { readJson, testFolder } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { repositoryRoot } from '../support/project.ts';

/** A new App project, with the package unpacked as npm would, and the others linked. */
async function installed() {
  const folder = testFolder();
  await runCli(folder.root, 'init', 'list', '--template', 'app');
  const root = folder.path('list');
  const own = join(root, 'node_modules/agent-bundle');
  mkdirSync(own, { recursive: true });
  execFileSync('tar', ['-xzf', join(root, tarballPath), '-C', own, '--strip-components=1']);
  for (const name of ['zod', '@types', '@standard-schema', 'rolldown', 'openapi-fetch'])
    symlinkSync(join(repositoryRoot, 'node_modules', name), join(root, 'node_modules', name), 'junction');
  const run = (script: string, ...args: string[]) =>
    spawnSync(process.execPath, [script, ...args], { cwd: root, encoding: 'utf8' });
  return { folder, root, own, run, cli: (...args: string[]) => run(join(own, 'dist/cli.js'), ...args) };
}

test('the App template type-checks and passes its checks, on the copy of the package that it holds', async () => {
  const { root, own, run, cli } = await installed();
  const listing = (top: string) => readdirSync(join(top, 'dist'), { recursive: true }).sort();
  expect(listing(own)).toEqual(listing(repositoryRoot));
  expect(readJson(root, 'package.json').devDependencies['agent-bundle']).toBe(`file:${tarballPath}`);
  expect(readJson(own, 'package.json').scripts).toBeUndefined();

  expect(cli('types').status).toBe(0);
  expect(run(join(repositoryRoot, 'node_modules/typescript/bin/tsc')).stdout).toBe('');
  const { results } = JSON.parse((await runCli(root, 'check', '--json')).stdout);
  expect(results.filter(({ status }) => status === 'failed')).toEqual([]);
  expect(JSON.stringify(results)).toMatch(/second-item.*keeps-the-rest.*no-such-item.*two-items/);
});

test('that copy is no file of the plugin, gives the same copy again, keeps long names, and is refused when partly built', async () => {
  const { folder, root, own, cli } = await installed();
  expect(cli('init', '../next').status).toBe(0);
  const next = folder.path('next');
  expect(readFileSync(join(next, tarballPath)).equals(readFileSync(join(root, tarballPath)))).toBe(true);
  cpSync(join(next, tarballPath), join(next, 'vendor/other.tgz'));
  const paths = [...readPluginFolder(next, { skipsIgnored: true }).files.keys()];
  expect(paths.filter((path) => path.startsWith('vendor'))).toEqual(['vendor/other.tgz']);

  const long = `dist/${'n'.repeat(120)}.js`;
  writeFileSync(join(own, long), '');
  expect(cli('init', '../long').status).toBe(0);
  const names = execFileSync('tar', ['-tzf', folder.path(`long/${tarballPath}`)], { encoding: 'utf8' });
  expect(names).toContain(`package/${long}`);

  expect(cli('init', 'package.json').stderr).toMatch(/AB1001.*is a file/);

  rmSync(join(own, 'dist/types'), { recursive: true });
  expect(cli('init', '../last')).toMatchObject({ status: 1, stderr: expect.stringContaining('AB1002') });
  expect(readdirSync(folder.root)).not.toContain('last');
});
