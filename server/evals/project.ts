import { ensureWorkDirectory } from '../files/work-directory.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

/** What every part of the engine works on. */
export interface EvalProject extends Settings {
  readonly root: string;
  /** Which of the marketplace entries that share the root is meant. */
  readonly plugin?: string;
  readonly store: Store;
}

/** The store, once its default parent is owner-only. Reading makes no folder. */
export function writableStore({ root, store }: EvalProject): Store {
  ensureWorkDirectory(root);
  return store;
}
