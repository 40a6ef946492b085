import { join } from 'node:path';
import { withLock } from '../../base/files/lock.ts';
import { ensurePrivateFolder, ensureWorkDirectory } from '../../base/files/work-directory.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

/** What every part of the engine works on. */
export interface EvalProject extends Settings {
  readonly root: string;
  /** Which of the marketplace entries that share the root is meant. */
  readonly plugin?: string;
  readonly store: Store;
}

const storeEntries = [
  '/.gitignore',
  '/run_*/',
  '/executions/',
  '/grades/',
  '/skills/',
  '/evals/',
  '/objects/',
];

/** The store, once it is owner-only and hidden from git. Reading makes no folder. */
export function writableStore({ root, store }: EvalProject): Store {
  ensureWorkDirectory(root);
  // The user may keep files of their own in it.
  ensurePrivateFolder(store.folder, storeEntries);
  return store;
}

/** Keeps a switch, a merge, a prune and the start of a run apart. */
export function withStoreLock<Value>(
  project: EvalProject,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  return withLock(join(ensureWorkDirectory(project.root), 'evals.lock'), work);
}
