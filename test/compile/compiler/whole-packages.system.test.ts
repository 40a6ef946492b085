import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { configSource, testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import { nativeProject, packageAt, proof } from './whole-project.ts';

test('libsql and tiktoken work from a clone of the artifact, with the project gone', async () => {
  const project = nativeProject();
  onTestFinished(project.remove);
  const { root, path, write } = testFolder();
  const built = await runCli(project.root, 'build', '--output', path('repository/plugin'));
  expect(built.stdout, built.stderr).toMatch(`It runs only on ${process.platform}-${process.arch}`);
  project.remove();

  write({ 'repository/.gitignore': 'node_modules/\nlib\n*.node\n*.wasm\n' });
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'core.compression=0', ...args],
      {
        cwd: path('repository'),
        stdio: 'pipe',
      },
    );
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '-m', 'Add the plugin');
  git('clone', '.', '../clone');
  const artifact = path('clone/plugin');
  expect((await runCli(root, 'validate', '--artifact', artifact)).code).toBe(0);

  const node = (file: string, ...args: string[]) =>
    execFileSync(process.execPath, [join(artifact, file), ...args], { encoding: 'utf8', cwd: root });
  expect(node('bin/notes.mjs', 'prove')).toContain(proof);
  expect(node('scripts/prove.mjs')).toContain(proof);
  expect(node('skills/count/scripts/prove.mjs')).toContain(proof);
  for (const route of [['tool:notes/prove'], ['event:session/start', '--host', 'codex']]) {
    const { stdout, stderr } = await runCli(root, 'invoke', ...route, '--artifact', artifact);
    expect(stdout, stderr).toContain(proof);
  }
  const notices = readFileSync(join(artifact, 'THIRD_PARTY_NOTICES.txt'), 'utf8');
  for (const name of ['libsql', 'tiktoken', 'detect-libc'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test('a plugin for another system says so, and is not installed here', async () => {
  const { root, path } = testProject({
    'agent-bundle.config.ts': configSource("packages: ['db']"),
    ...packageAt('node_modules/db', '', { os: ['aix'], cpu: ['ppc64'] }),
  });
  expect((await runCli(root, 'build')).stdout).toContain('It runs only on aix-ppc64.');
  expect((await runCli(root, 'inspect', '--artifact', 'artifact')).stdout).toContain(
    'It runs only on aix-ppc64.',
  );
  expect(readFileSync(path('artifact/INSTALL.md'), 'utf8')).toContain('aix-ppc64');
  const refusal = `AB7010 notes runs on aix-ppc64, and this machine is ${process.platform}-${process.arch}`;
  for (const args of [['install', 'cursor'], ['doctor']])
    expect(await runCli(root, ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(refusal) });
  expect((await runCli(root, 'doctor')).stdout).toMatch(/^Runs on +aix-ppc64$/m);
  const env = { HOME: testFolder().root };
  expect(
    spawnSync(process.execPath, [path('artifact/install.mjs')], { env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(refusal),
  });
});
