import { execFile, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { hasManifest, readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { alteredFiles, listFolder } from '../../../server/plugin/artifact/folder.ts';
import { commands } from './commands.ts';
import { fingerprint, sharedEditions, skill, testHome, textOf } from './support.ts';

const editions = sharedEditions();

/** The version in a folder, unless a file of it is missing or is another build's. */
function wholeVersion(path: string) {
  const artifact = hasManifest(path) ? readArtifact(path) : undefined;
  return artifact && alteredFiles(path, artifact.files).length === 0 && artifact.manifest.application.version;
}

describe('Cursor', () => {
  function cursor() {
    const { home, env } = testHome();
    const local = home.path('.cursor/plugins/local');
    const installer = (from: string, flags: string[], fault = {}) =>
      spawnSync(
        process.execPath,
        ['-r', join(import.meta.dirname, 'interrupt.cjs'), join(from, 'install.mjs'), ...flags],
        {
          env: { ...env, FAULT_AT: 'Infinity', ...fault },
          encoding: 'utf8',
        },
      );
    return { ...commands('cursor', env, home.root), env, local, path: join(local, 'notes'), installer };
  }

  test('--replace keeps an edit until --force is added', async () => {
    const { install, installer, path } = cursor();
    const [first, newer] = [editions.copy('first'), editions.copy('newer')];
    await install(first);
    appendFileSync(join(path, skill), 'Mine.');
    const before = fingerprint(path);
    await expect(install(newer, { replace: true })).rejects.toMatchObject({ code: 'AB7008' });
    expect(installer(first, ['--replace'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(skill),
    });
    expect(fingerprint(path)).toEqual(before);
    expect(installer(newer, ['--replace', '--force']).status).toBe(0);
    expect(wholeVersion(path)).toBe('2.0.0');
  });

  test("a user's files keep their modes and folders, and block no later install", async () => {
    const { install, uninstall, problems, path } = cursor();
    const [first, newer] = [editions.copy('first'), editions.copy('newer')];
    await install(first);
    mkdirSync(join(path, 'private/empty'), { recursive: true, mode: 0o700 });
    writeFileSync(join(path, 'private/key'), 'mine', { mode: 0o600 });
    await install(newer, { replace: true });
    expect((await uninstall(newer)).kept).toEqual(['private/key']);
    expect([await problems(), (await uninstall(newer)).outcome]).toEqual([[], 'absent']);
    expect((await install(first)).outcome).toBe('installed');
    const modes = ['private', 'private/empty', 'private/key'].map(
      (name) => statSync(join(path, name)).mode & 0o777,
    );
    expect([wholeVersion(path), modes]).toEqual(['1.2.3', [0o700, 0o700, 0o600]]);
  });

  test.each([1, Number.POSITIVE_INFINITY])(
    'an install goes through after an uninstall that removed %d of the files one by one',
    async (count) => {
      const { install, path } = cursor();
      const first = editions.copy('first');
      await install(first);
      for (const file of [...listFolder(path).keys()].slice(0, count)) rmSync(join(path, file));
      await install(first);
      expect(wholeVersion(path)).toBe('1.2.3');
    },
  );

  test.for([
    ['--replace', 'kill'],
    ['--replace', 'full disk'],
    ['--uninstall', 'kill'],
    ['--uninstall', 'full disk'],
  ])(
    '%s leaves a whole install or none, whichever step meets a %s',
    { timeout: 180_000 },
    async ([flag, FAULT]) => {
      const { install, installer, problems, local, path } = cursor();
      const [first, newer] = [editions.copy('first'), editions.copy('newer')];
      await install(first);
      writeFileSync(join(path, 'skills/mine.md'), 'mine');
      let step = 1;
      for (; installer(newer, [flag], { FAULT, FAULT_AT: String(step) }).status !== 0; step++) {
        const folders = readdirSync(local).map((name) => join(local, name));
        const plugins = folders.filter(
          (folder) => [...listFolder(folder).keys()].join() !== 'skills/mine.md',
        );
        expect(
          plugins.filter((folder) => !wholeVersion(folder)),
          `step ${step}`,
        ).toEqual([]);
        if (flag === '--replace') expect(plugins, `step ${step}`).not.toEqual([]);
        await install(first, { replace: flag === '--replace' });
        expect([await problems(first), readdirSync(local), readdirSync(join(local, '..'))]).toEqual([
          [],
          ['notes'],
          ['local'],
        ]);
        expect([textOf(path, 'skills/mine.md'), existsSync(join(path, 'skills/jot/added.md'))]).toEqual([
          'mine',
          false,
        ]);
      }
      expect(step).toBeGreaterThan(4);
    },
  );

  test('installs at once take turns', async () => {
    const { install, problems, env, path } = cursor();
    await install(editions.copy('first'));
    const folders = (['edited', 'newer', 'first', 'newer', 'edited', 'newer'] as const).map((name) =>
      editions.copy(name),
    );
    await Promise.all(
      folders.map((from) =>
        promisify(execFile)(process.execPath, [join(from, 'install.mjs'), '--replace'], { env }),
      ),
    );
    expect([Boolean(wholeVersion(path)), await problems()]).toEqual([true, []]);
  });
});
