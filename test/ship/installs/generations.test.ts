import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listed, publish } from '../../../server/live/installs/publish.ts';
import { emitText } from '../../../server/plugin/artifact/emitted-file.ts';
import { listFolder, listInstall } from '../../../server/plugin/artifact/folder.ts';
import { install, uninstall } from '../../../server/ship/installs/install.ts';
import { testFolder } from '../../support/build.ts';
import { testHome, textOf } from './support.ts';

const paths = [
  '.mcp.json',
  'hooks/hooks.json',
  ...Array.from({ length: 20 }, (_, n) => `skills/s${n}/SKILL.md`),
];
const filled = (names: string[], text: string) => names.map((path) => emitText(path, text, []));

/** Reads the files there and back, over and over. A file that is older than the one read before it is a mix. */
const reader = `
const { readFileSync } = require('node:fs');
const { parentPort, workerData: { files, last } } = require('node:worker_threads');
let newest = 0;
const faults = [];
parentPort.postMessage('reading');
while (newest < last && faults.length === 0) {
  for (const file of files.reverse()) {
    try {
      const build = Number(readFileSync(file, 'utf8'));
      if (build < newest) faults.push(file + ' is of ' + build + ' after a file of ' + newest);
      newest = build;
    } catch (error) {
      faults.push(error.message);
    }
  }
}
parentPort.postMessage(faults);`;

function openSite(host: 'claude' | 'cursor') {
  const source = testFolder().path('source');
  const { env } = testHome();
  const options = { host, env, projectRoot: source };
  return {
    folder: host === 'claude' ? source : join(env.HOME, '.cursor/plugins/local/notes'),
    async give(files) {
      publish(source, files, { isLive: host === 'claude' });
      if (host === 'claude') return;
      const list = files.map(listed);
      const plugin = { name: 'notes', version: '1.0.0' };
      const bundle = { root: source, plugin, files: list, digest: list[0].sha256, isLive: true };
      await install(bundle, { ...options, replace: true });
    },
    remove: () => (host === 'claude' ? publish(source, []) : uninstall(source, options)),
  };
}

describe.for(['claude', 'cursor'] as const)('the folder that %s reads', (host) => {
  test('never shows two builds mixed, or a file missing, and keeps two generations', async () => {
    const { folder, give } = openSite(host);
    const last = 12;
    await give(filled(paths, '0'));
    const files = paths.map((path) => join(folder, path));
    const worker = new Worker(reader, { eval: true, workerData: { files, last } });
    onTestFinished(async () => void (await worker.terminate()));
    await once(worker, 'message');
    const faults = once(worker, 'message');
    for (let build = 1; build <= last; build++) await give(filled(paths, String(build)));
    expect(await faults).toEqual([[]]);
    expect(readdirSync(join(folder, '.agent-bundle-dev')).filter((name) => name !== 'current').length).toBe(
      2,
    );
  });

  test('loses the entries that a build drops, and keeps the files of others to the end', async () => {
    const { folder, give, remove } = openSite(host);
    const theirs = ['notes.txt', 'skills/jot/cache.db'];
    await give(filled(['hooks/hooks.json', 'skills/jot/SKILL.md'], 'one'));
    for (const path of theirs) writeFileSync(join(folder, path), 'Mine.');
    await give(filled(['commands/go.md', 'skills/jot/SKILL.md'], 'two'));
    expect(readdirSync(folder).sort()).toEqual(['.agent-bundle-dev', 'commands', 'notes.txt', 'skills']);
    await expect(give(filled(['commands/go.md', 'notes.txt/a.md'], 'three'))).rejects.toThrow(
      'is in the way',
    );
    expect(textOf(folder, 'commands/go.md')).toBe('two');
    await remove();
    expect([...listFolder(folder).keys()]).toEqual(theirs);
    expect(theirs.map((path) => textOf(folder, path))).toEqual(['Mine.', 'Mine.']);
  });

  test.for(['skills', '.agent-bundle-dev/current'])('is whole again after the loss of %s', async (lost) => {
    const { folder, give, remove } = openSite(host);
    await give(filled(paths, 'one'));
    rmSync(join(folder, lost));
    await give(filled(paths, 'two'));
    expect([...listInstall(folder).keys()].sort()).toEqual(paths.toSorted());
    expect(new Set(paths.map((path) => textOf(folder, path)))).toEqual(new Set(['two']));
    await remove();
    expect(existsSync(folder)).toBe(false);
  });
});
