import type { StateCommit, StateReceipt } from '../../../generated/types.ts';

/** Where commits are kept. What it gives out is the caller's to change. */
export interface Store {
  /** The newest commit. */
  head(): StateCommit | undefined;
  /** The receipt for a key's digest. The newest commit's own may be missing. */
  receipt(key: string): StateReceipt | undefined;
  /** Puts `next` after `previous`. False if `previous` is no longer the newest. */
  commit(previous: StateCommit | undefined, next: StateCommit): boolean;
}

export function memoryStore(): Store {
  const receipts = new Map<string, StateReceipt>();
  let newest: StateCommit | undefined;
  return {
    head: () => structuredClone(newest),
    receipt: (key) => receipts.get(key),
    commit(previous, next) {
      if (previous?.receipt.revision !== newest?.receipt.revision) return false;
      newest = structuredClone(next);
      receipts.set(next.receipt.key, next.receipt);
      return true;
    },
  };
}
