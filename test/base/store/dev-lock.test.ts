import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../../client/index.ts';
import { acquireLock } from '../../../server/base/net/lock.ts';
import { readDevLock } from '../../../server/base/store/dev-lock.ts';
import { testFolder } from '../../support/build.ts';

const reason = 'dev.lock has version 2, and this release reads version 1.';

function lockedByNewer(changes: object = {}) {
  const folder = testFolder();
  const text = JSON.stringify({ version: 2, pid: process.pid, projectRoot: folder.root, ...changes });
  folder.write({ '.agent-bundle/dev.lock': text });
  return { ...folder, text };
}

test.each([{}, { pid: undefined }])(
  "a newer release's lock stops a server and a client: %o",
  async (changes) => {
    const { root, path, text } = lockedByNewer(changes);
    const message = expect.stringContaining(reason);
    await expect(acquireLock(root)).rejects.toMatchObject({ code: 'DEV_LOCK_HELD', message });
    await expect(connect({ root })).rejects.toMatchObject({ code: 'DEV_SERVER_NOT_RUNNING', message });
    expect(readFileSync(path('.agent-bundle/dev.lock'), 'utf8')).toBe(text);
  },
);

test.each([
  ['whose process is gone', () => ({ pid: spawnSync(process.execPath, ['-e', '']).pid })],
  ['that came with a copied folder', () => ({ projectRoot: testFolder().root })],
])('a newer lock %s is taken over', async (_, changes) => {
  const { root } = lockedByNewer(changes());
  onTestFinished((await acquireLock(root)).release);
  expect(readDevLock(root).lock).toMatchObject({ version: 1, pid: process.pid });
});

test('of several servers that start at once, one gets the lock', async () => {
  const { root } = testFolder();
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => acquireLock(root)));
  expect(results.map((each) => (each.status === 'rejected' ? each.reason.code : 'held')).sort()).toEqual([
    ...Array(3).fill('DEV_LOCK_HELD'),
    'held',
  ]);
});
