import { execFile, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { installOf } from '../../../server/hosts/index.ts';
import { hasManifest, readArtifact } from '../../../server/plugin/artifact/artifact.ts';
import { alteredFiles, listFolder } from '../../../server/plugin/artifact/folder.ts';
import { openBundle } from '../../../server/ship/installs/bundle.ts';
import { doctor } from '../../../server/ship/installs/doctor.ts';
import { install, uninstall } from '../../../server/ship/installs/install.ts';
import { startCli } from '../../support/cli.ts';
import { hostsBin, type RealHost, realHosts } from '../../support/hosts/copies.ts';
import { hasHost, startRig } from '../../support/hosts/rig.ts';
import { buildEditions, type Editions, fingerprint, skill, testHome, textOf } from './support.ts';

let editions: Editions;
beforeAll(async () => {
  editions = await buildEditions();
});
afterAll(() => editions.project.remove());

function commands(host, env, projectRoot: string) {
  const options = { host, env, projectRoot };
  return {
    install: (from: string, more = {}) => install(openBundle(from, installOf(host)), { ...options, ...more }),
    uninstall: (from: string, more = {}) => uninstall(from, { ...options, ...more }),
    problems: async (from?: string) => (await doctor({ ...options, from, hosts: [host] })).diagnostics,
  };
}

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

async function open(host: RealHost) {
  const rig = await startRig(host);
  onTestFinished(rig.close);
  const { env, project, root } = rig.homes;
  /** Runs our command with a host that does `fault` in place of the command that has these words. */
  async function withFault(words: string, fault: string, ...args: string[]) {
    const real = `"${hostsBin}/${host}" "$@"`;
    const script = `#!/bin/sh\nreal() { ${real}; }\ncase "$*" in *'${words}'*) rm "$0.armed" && { ${fault}; };; esac\nexec ${real}\n`;
    writeFileSync(join(root, host), script);
    writeFileSync(join(root, `${host}.armed`), '');
    chmodSync(join(root, host), 0o755);
    const { code } = await startCli(project, args, { ...env, PATH: `${root}:${env.PATH}` }).ended;
    expect([code === 0, existsSync(join(root, `${host}.armed`))]).toEqual([false, false]);
  }
  async function listed() {
    const list = JSON.parse((await rig.command('plugin', 'list', '--json')).stdout);
    return (list.installed ?? list).filter((entry) => JSON.stringify(entry).includes('notes@notes'));
  }
  return {
    ...commands(host, env, project),
    withFault,
    listed,
    source: () => installOf(host).registration('notes', env).source,
  };
}

for (const name of realHosts) {
  describe.runIf(hasHost(name))(name, () => {
    const killAfter = 'real "$@"; kill -9 $PPID; exit';

    test('a replacement that fails keeps the old install, and one that is killed can be repeated', async () => {
      const host = await open(name);
      const [first, newer] = [editions.copy('first'), editions.copy('newer')];
      await host.install(first);
      const replace = ['install', name, '--from', newer, '--replace'];
      await host.withFault('notes@notes', 'exit 1', ...replace);
      expect([host.source(), await host.problems(first)]).toEqual([first, []]);
      expect(await host.listed()).toMatchObject([{ version: '1.2.3', enabled: true }]);
      await host.withFault('marketplace add', killAfter, ...replace);
      expect((await host.install(newer, { replace: true })).outcome).toBe('replaced');
      expect([host.source(), await host.problems(newer)]).toEqual([newer, []]);
    });

    test('an uninstall that is killed blocks no install, and two installs at once take turns', async () => {
      const host = await open(name);
      const [first, newer] = [editions.copy('first'), editions.copy('newer')];
      const results = await Promise.all([host.install(first), host.install(first)]);
      expect(results.map(({ outcome }) => outcome).sort()).toEqual(['installed', 'unchanged']);
      await host.withFault('notes@notes', killAfter, 'uninstall', name, '--from', first);
      expect((await host.install(newer)).outcome).toBe('installed');
      expect(await host.problems(newer)).toEqual([]);
    });
  });
}

test.runIf(hasHost('codex'))(
  "neither an edit nor an added file in Codex's copy is lost without --force",
  async () => {
    const host = await open('codex');
    const [first, newer] = [editions.copy('first'), editions.copy('newer')];
    const { path } = await host.install(first);
    // As Codex leaves it when it is killed while it removes the plugin.
    rmSync(path, { recursive: true });
    await host.install(first);
    for (const file of ['mine.md', skill]) {
      appendFileSync(join(path, file), 'Mine.');
      const refusal = { code: 'AB7008', message: expect.stringContaining(file) };
      await expect(host.uninstall(first)).rejects.toMatchObject(refusal);
      await expect(host.install(newer, { replace: true })).rejects.toMatchObject(refusal);
      expect(textOf(path, file)).toContain('Mine.');
      if (file !== skill) rmSync(join(path, file));
    }
    expect((await host.install(newer, { replace: true, force: true })).outcome).toBe('replaced');
    // What Codex itself makes of a command is no edit.
    expect((await host.uninstall(newer)).outcome).toBe('removed');
  },
);
