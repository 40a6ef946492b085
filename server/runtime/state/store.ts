import type { StateCommit, StateReceipt } from '../../../generated/types.ts';

const { createHash } = process.getBuiltinModule('node:crypto');
const { homedir } = process.getBuiltinModule('node:os');
const { basename, join, resolve } = process.getBuiltinModule('node:path');

export function digest(text: string): string {
  // UTF-16 keeps apart the lone surrogates that UTF-8 would merge.
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32);
}

/** One path segment, whatever the name holds. The digest tells apart names that read alike. */
function folderName(name: string, label: string = name): string {
  return `${label.replace(/[^\w-]+/g, '-').slice(0, 64)}-${digest(name).slice(0, 16)}`;
}

/** The folder of a state. Of the plugin only the name counts, so every build and installed copy finds the same one. */
export function stateFolder(pluginName: string, id: string, root: string | undefined): string {
  return resolve(root || join(homedir(), '.agent-bundle', 'state'), folderName(pluginName), folderName(id));
}

/** The folder of one workspace's state. It lies beside the user's, so that removing one leaves the other. */
export function workspaceFolder(userFolder: string, workspace: string): string {
  return join(`${userFolder}.workspaces`, folderName(workspace, basename(workspace)));
}

/** Where version 0.1 kept a state under a chosen root, whichever plugin it belonged to. */
export function sharedFolder(id: string, root: string | undefined): string | undefined {
  return root ? resolve(root, folderName(id)) : undefined;
}

/** Where commits are kept. What it gives out is the caller's to change. */
export interface Store {
  /** The newest commit. */
  head(): StateCommit | undefined;
  /** What a key was committed with, by its digest. The newest commit's own may be missing. */
  findKey(key: string): StateReceipt | undefined;
  /** Puts `next` after `previous`. False if `previous` is no longer the newest. */
  commit(previous: StateCommit | undefined, next: StateCommit): boolean;
}

export function memoryStore(): Store {
  const keys = new Map<string, StateReceipt>();
  let newest: StateCommit | undefined;
  return {
    head: () => structuredClone(newest),
    findKey: (key) => keys.get(key),
    commit(previous, next) {
      if (previous?.receipt.revision !== newest?.receipt.revision) return false;
      newest = structuredClone(next);
      keys.set(next.receipt.key, next.receipt);
      return true;
    },
  };
}
