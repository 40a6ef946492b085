import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync, watch } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { withLock } from '../../../server/base/files/lock.ts';
import { testFolder } from '../../support/build.ts';
import { cliPath, startCli } from '../../support/cli.ts';
import { modeOf, snapshotOf } from '../../support/files.ts';
import { greetFiles, openProject, refusal, skillFile } from './support.ts';

test('ignored files are neither rolled back nor deleted, though the version holds them', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'credentials.json': 'Old' });
  evals.skills.save();
  const mine = {
    '.gitignore': 'credentials.json\n*.pem\n',
    'credentials.json': 'New',
    'keys/key.pem': 'Key',
  };
  project.write({ ...mine, 'SKILL.md': skillFile('Hi') });
  expect(await evals.skills.switchTo('v1', { overwrite: true })).toMatchObject({
    changes: [{ path: 'SKILL.md', change: 'changed' }],
    kept: ['.gitignore', 'credentials.json'],
  });
  for (const [path, text] of Object.entries(mine))
    expect(readFileSync(project.path(path), 'utf8')).toBe(text);
});

test('a .gitignore that hides nothing is switched like any file', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'notes/a.md': 'A' });
  const before = snapshotOf(project.root);
  evals.skills.save();
  rmSync(project.path('notes'), { recursive: true });
  project.write({ '.gitignore': 'notes' });
  await evals.skills.switchTo('v1', { overwrite: true });
  expect(snapshotOf(project.root)).toEqual(before);
});

test('modes and links are as they were after a switch, and after the way back', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'shared/a.md': 'A1', 'AGENTS.md': 'One' });
  symlinkSync('shared', project.path('docs'));
  symlinkSync('AGENTS.md', project.path('CLAUDE.md'));
  chmodSync(project.path('SKILL.md'), 0o600);
  const first = snapshotOf(project.root);
  evals.skills.save();
  project.write({
    'SKILL.md': skillFile('Hi'),
    'shared/a.md': 'A2',
    'shared/b.md': 'B',
    'AGENTS.md': 'Two',
    'private.md': 'P',
  });
  symlinkSync('../private.md', project.path('shared/link.md'));
  evals.skills.save();
  // After the version was saved, so that only the switch can know of it.
  chmodSync(project.path('private.md'), 0o600);
  const second = snapshotOf(project.root);
  await evals.skills.switchTo('v1');
  expect(snapshotOf(project.root)).toEqual(first);
  await evals.skills.switchTo('v2');
  expect(snapshotOf(project.root)).toEqual(second);
  expect(evals.skills.get('current').id).toBe('v2');
});

test("an editor's copy has the links, so its edit keeps them", async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'AGENTS.md': 'One' });
  symlinkSync(project.path('AGENTS.md'), project.path('CLAUDE.md'));
  const copy = testFolder();
  evals.skills.copy(evals.skills.save(), copy.root);
  copy.write({ 'CLAUDE.md': 'Two' });
  expect(readFileSync(project.path('AGENTS.md'), 'utf8')).toBe('One');
  await evals.skills.switchTo(evals.skills.save({ folder: copy.root }).id);
  expect(snapshotOf(project.root)).toMatchObject({
    'AGENTS.md': '644 Two',
    'CLAUDE.md': `-> ${project.path('AGENTS.md')}`,
  });
});

test('a folder that holds an ignored file is not replaced by a file', async () => {
  const { project, evals } = await openProject({ ...greetFiles, notes: 'A file' });
  evals.skills.save();
  rmSync(project.path('notes'));
  project.write({ 'notes/a.md': 'A', 'notes/.env': 'A=1' });
  const before = snapshotOf(project.root);
  expect(await refusal(() => evals.skills.switchTo('v1', { overwrite: true }))).toMatchObject({
    code: 'AB9009',
  });
  expect(snapshotOf(project.root)).toEqual(before);
});

test('a write that fails, as on a full disk, changes nothing', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'large.txt': 'x'.repeat(2 ** 20) });
  evals.skills.save();
  project.write({ 'SKILL.md': skillFile('Hi'), 'large.txt': 'Small' });
  evals.skills.save();
  const before = snapshotOf(project.root);
  const limited = [
    '-c',
    'ulimit -f 100 && exec "$@"',
    'sh',
    process.execPath,
    cliPath,
    'skill',
    'switch',
    'v1',
  ];
  const { status, stderr } = spawnSync('sh', limited, { cwd: project.root, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('the source is as it was')]);
  expect(snapshotOf(project.root)).toEqual(before);
});

test('a read-only folder has every step before it undone', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'added/a.md': 'A', 'refs/b.md': 'B1' });
  evals.skills.save();
  rmSync(project.path('added'), { recursive: true });
  mkdirSync(project.path('new'), { mode: 0o700 });
  project.write({ 'SKILL.md': skillFile('Hi'), 'new/c.md': 'C', 'refs/b.md': 'B2' });
  evals.skills.save();
  chmodSync(project.path('refs'), 0o555);
  onTestFinished(() => chmodSync(project.path('refs'), 0o755));
  const before = snapshotOf(project.root);
  // No permission stops root.
  const isRoot = process.geteuid() === 0;
  if (isRoot) execFileSync('chown', ['-R', '65534', project.root]);
  if (isRoot) process.seteuid(65534);
  const refused = await refusal(() => evals.skills.switchTo('v1')).finally(
    () => isRoot && process.seteuid(0),
  );
  expect(refused).toMatchObject({ code: 'AB4900', message: expect.stringContaining('refs/b.md') });
  expect(snapshotOf(project.root)).toEqual(before);
  expect(modeOf(project.path('new'))).toBe('700');
});

test('a switch waits for the lock that another process holds', async () => {
  const { project, evals } = await openProject(greetFiles);
  evals.skills.save();
  project.write({ 'SKILL.md': skillFile('Hi') });
  const { ended } = await withLock(project.path('.agent-bundle/evals.lock'), async () => {
    const started = startCli(project.root, ['skill', 'switch', 'v1', '--yes']);
    // It shows itself each time that it tries the lock.
    await once(
      watch(project.path('.agent-bundle/evals.lock'), { signal: AbortSignal.timeout(30_000) }),
      'change',
    );
    project.write({ 'SKILL.md': skillFile('Meanwhile') });
    return started;
  });
  expect((await ended).code).toBe(0);
  expect(evals.skills.get('current').id).toBe('v1');
  const saved = evals.skills.get('v2');
  expect(String(saved.read(saved.files[0]))).toBe(skillFile('Meanwhile'));
});

test('an emptied file is not in the way', async () => {
  const { project, evals } = await openProject({ ...greetFiles, 'data.json': '[1]' });
  evals.skills.save();
  project.write({ 'data.json': '' });
  await evals.skills.switchTo('v1', { overwrite: true });
  expect(evals.skills.get('current').id).toBe('v1');
});
