import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { doctor } from '../../../server/ship/installs/doctor.ts';
import { verifyArtifact } from '../../../server/ship/installs/integrity.ts';
import { configSource, testProject } from '../../support/build.ts';
import { cliPath } from '../../support/cli.ts';
import { commands } from './commands.ts';
import { fingerprint, script, sharedEditions, skill, testHome, textOf } from './support.ts';

const editions = sharedEditions();

function cursor() {
  const { home, env } = testHome();
  return {
    ...commands('cursor', env, home.root),
    home,
    path: home.path('.cursor/plugins/local/notes'),
    doctor: (from?: string, projectRoot = home.root) => doctor({ env, projectRoot, from }),
    node: (args: string[], cwd = home.root) =>
      spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' }),
  };
}

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test('install.mjs needs only Node, and shares its receipt with the command line', () => {
  const { node, path, home } = cursor();
  const installer = join(editions.copy('first'), 'install.mjs');
  expect(node([installer])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Installed notes 1.2.3'),
  });
  expect(verifyArtifact(readArtifact(path))).toEqual([]);
  expect(statSync(join(path, script)).mode & 0o100).toBe(0o100);
  const before = fingerprint(home.root);
  expect(node([installer]).stdout).toContain('already installed');
  expect(node([installer, '--nonsense']).status).toBe(2);
  const newer = editions.copy('newer');
  expect(node([join(newer, 'install.mjs')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('AB7003'),
  });
  expect(fingerprint(home.root)).toEqual(before);
  const replaced = node([cliPath, 'install', 'Cursor', '--from', newer, '--replace', '--json']);
  expect(JSON.parse(replaced.stdout)).toMatchObject({ outcome: 'replaced', version: '2.0.0' });
  expect(node([cliPath, 'doctor', '--from', newer]).stdout).toMatch(
    /notes 2\.0\.0 +installed, user scope, same as/,
  );
  home.write({ '.cursor/plugins/local/notes/skills/jot/__pycache__/run.pyc': '' });
  expect(node([installer, '--uninstall']).status).toBe(0);
  expect(readdirSync(home.path('.cursor/plugins'), { recursive: true })).toEqual(['local']);
});

test("without --from, the command line takes the config's output folder", async () => {
  const { node, path } = cursor();
  const project = testProject({
    'agent-bundle.config.ts': configSource("output: { distPath: 'out' }, targets: ['portable']"),
  });
  await buildArtifact(project);
  expect(node([cliPath, 'install', 'cursor'], project.root).status).toBe(0);
  expect(existsSync(join(path, 'plugin.json'))).toBe(true);
  expect(node([cliPath, 'install', 'codex'], project.root).stderr).toContain('AB7001');
});

test('a modified artifact, a wrong scope and a missing host leave the home as it was', async () => {
  const { home, node, install } = cursor();
  const root = editions.copy('first');
  await expect(install(root, { scope: 'project' })).rejects.toMatchObject({ code: 'AB7006' });
  await expect(
    install(root, { host: 'claude', env: { HOME: home.root, PATH: home.path('bin') } }),
  ).rejects.toMatchObject({ code: 'AB7000' });
  writeFileSync(join(root, skill), 'changed');
  await expect(install(root, { replace: true })).rejects.toMatchObject({ code: 'AB6002' });
  expect(node([join(root, 'install.mjs')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('AB6002'),
  });
  expect(readdirSync(home.root)).toEqual(['bin']);
});

test('other content needs --replace, which drops old files and keeps those of the user', async () => {
  const { install, uninstall, path } = cursor();
  await install(editions.copy('newer'));
  writeFileSync(join(path, 'skills/mine.md'), 'mine');
  const first = editions.copy('first');
  await install(first, { replace: true });
  expect(readdirSync(join(path, 'skills/jot')).sort()).toEqual(['SKILL.md', 'run.sh']);
  await expect(install(editions.copy('edited'))).rejects.toMatchObject({ code: 'AB7004' });
  writeFileSync(join(path, 'skills/jot/added.md'), 'mine too');
  const before = fingerprint(path);
  await expect(install(editions.copy('newer'), { replace: true })).rejects.toMatchObject({ code: 'AB7002' });
  expect(fingerprint(path)).toEqual(before);

  writeFileSync(join(path, skill), 'an edit');
  await expect(uninstall(first)).rejects.toMatchObject({ code: 'AB7008' });
  expect((await uninstall(first, { force: true })).kept).toEqual(['skills/mine.md', 'skills/jot/added.md']);
  expect([readdirSync(path), textOf(path, 'skills/mine.md')]).toEqual([['skills'], 'mine']);
});

test.each<[string, (path: string) => void]>([
  [
    'a folder',
    (path) =>
      cpSync(editions.project.path('src'), path, {
        recursive: true,
        filter: (file) => !file.endsWith('.sh'),
      }),
  ],
  ['a file', (path) => writeFileSync(path, 'mine')],
  ['a link', (path) => symlinkSync(editions.copy('first'), path)],
])('%s that took the place of an install is never replaced or removed', async (_name, make) => {
  const { install, uninstall, path, home } = cursor();
  const root = editions.copy('first');
  await install(root);
  rmSync(path, { recursive: true });
  make(path);
  const before = fingerprint(home.root);
  await expect(install(root, { replace: true })).rejects.toMatchObject({ code: 'AB7002' });
  await expect(uninstall(root, { force: true })).rejects.toMatchObject({ code: 'AB7002' });
  expect(fingerprint(home.root)).toEqual(before);
});

test('a copy made by hand counts as installed, and stays the user’s', async () => {
  const { install, uninstall, path } = cursor();
  const root = editions.copy('first');
  editions.copy('first', path);
  expect((await install(root)).outcome).toBe('unchanged');
  await expect(uninstall(root, { force: true })).rejects.toMatchObject({ code: 'AB7002' });
});

test('a folder of the install that became a link is not followed', async () => {
  const { install, uninstall, path, doctor } = cursor();
  const root = editions.copy('first');
  await install(root);
  rmSync(join(path, 'skills'), { recursive: true });
  symlinkSync(join(root, 'skills'), join(path, 'skills'));
  const before = fingerprint(root);
  expect(codesOf(await doctor())).toEqual(['AB7320', 'AB7304']);
  await expect(install(editions.copy('edited'), { replace: true })).rejects.toMatchObject({ code: 'AB7002' });
  await uninstall(root, { force: true });
  expect(fingerprint(root)).toEqual(before);
});

test('a copy whose receipt cannot be written is taken back', async () => {
  const { install, home } = cursor();
  home.write({ '.cursor/agent-bundle': 'a file' });
  await expect(install(editions.copy('first'))).rejects.toMatchObject({ code: 'ENOTDIR' });
  expect(readdirSync(home.path('.cursor/plugins'), { recursive: true })).toEqual(['local']);
});

test('a receipt of a later format stops both commands', async () => {
  const { install, uninstall, home, doctor } = cursor();
  const root = editions.copy('first');
  await install(root);
  const receipt = '.cursor/agent-bundle/receipts/notes.json';
  home.write({ [receipt]: textOf(home.path(receipt)).replace('"receiptVersion": 1', '"receiptVersion": 2') });
  await expect(install(root)).rejects.toMatchObject({ code: 'AB7007' });
  await expect(uninstall(root)).rejects.toMatchObject({ code: 'AB7007' });
  expect(codesOf(await doctor())).toEqual(['AB7007']);
});

test('doctor compares source, artifact and install, and counts state without writing', async () => {
  const { install, uninstall, doctor, home, path } = cursor();
  const first = editions.copy('first');
  await install(first);
  home.write({
    '.agent-bundle/state/notes-1/log/events': 'not a store',
    '.codex/config.toml': 'key = "secret',
  });
  mkdirSync(home.path('.agent-bundle/state/notes-2'));
  const before = fingerprint(home.root);
  const report = await doctor(first);
  expect(report.hosts.map(({ found }) => found)).toEqual([false, false, true]);
  expect(report.hosts[2].installs).toMatchObject([{ version: '1.2.3', owned: true, matchesArtifact: true }]);
  expect(report.state).toMatchObject([{ files: 1, bytes: 11 }, { files: 0 }]);
  expect(codesOf(report)).toEqual(['AB7009']);
  expect(JSON.stringify(report)).not.toContain('secret');
  expect(fingerprint(home.root)).toEqual(before);

  rmSync(home.path('.codex'), { recursive: true });
  expect(codesOf(await doctor(editions.copy('edited')))).toEqual(['AB7303']);
  expect(codesOf(await doctor(editions.copy('newer')))).toEqual(['AB7302']);
  expect((await doctor(first, editions.project.root)).diagnostics).toMatchObject([
    { code: 'AB7302', message: expect.stringContaining('package.json') },
  ]);
  rmSync(path, { recursive: true });
  expect(codesOf(await doctor())).toEqual(['AB7301']);
  expect((await uninstall(first)).outcome).toBe('absent');
  expect(codesOf(await doctor())).toEqual([]);
});

test("doctor takes a folder that holds only the user's files for no install", async () => {
  const { home, doctor } = cursor();
  const from = editions.copy('first');
  home.write({ '.cursor/plugins/local/notes/mine.txt': 'Mine.' });
  expect(codesOf(await doctor(from))).toEqual([]);
  home.write({ '.cursor/plugins/local/notes/.cursor-plugin/plugin.json': '{"name":"notes"}' });
  expect(codesOf(await doctor(from))).toEqual(['AB7303']);
});
