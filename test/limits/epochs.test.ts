import { existsSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { EpochStore } from '../../server/compile/epochs/store.ts';
import { HostSync } from '../../server/live/installs/host-sync.ts';
import { startHook } from '../live/receipts/plugin.ts';
import { compile, testFolder } from '../support/build.ts';
import { boundary, times } from './page.ts';

let compiled: ReturnType<typeof compile>;

/** One build, published as often as a test needs. */
async function openStore() {
  compiled ??= compile(startHook);
  const { plugin } = await compiled;
  const folder = testFolder();
  const store = new EpochStore(folder.path('.agent-bundle/epochs'));
  onTestFinished(() => store.close());
  return { folder, store, publish: () => store.publish(store.stage(), plugin, []) };
}

boundary(
  'Epochs',
  async (count) => {
    const { publish } = await openStore();
    return times(count, publish)
      .slice(0, 2)
      .map(({ root }) => existsSync(root));
  },
  [
    [true, true],
    [false, true],
  ],
);

boundary(
  'Replaced epochs kept for a live host',
  async (count) => {
    const { folder, store, publish } = await openStore();
    // Cursor's install is files alone, so no host has to run.
    const sync = new HostSync('cursor', folder.root, { HOME: testFolder().root });
    onTestFinished(() => sync.close());
    const roots = [];
    while (roots.length <= count) {
      roots.push(publish().root);
      expect((await sync.sync(store.lease(), {})).state).toBe('synced');
    }
    return roots.slice(0, 2).map(existsSync);
  },
  [
    [true, true],
    [false, true],
  ],
);
