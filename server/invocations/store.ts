import type {
  Invocation,
  InvocationListing,
  InvocationSummary,
  RunningInvocation,
} from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import type { History } from './history.ts';
import { serializedBytes } from './json.ts';

interface StoredInvocation {
  readonly history: History;
  readonly listing: InvocationListing;
  readonly invocation: RunningInvocation | Invocation;
}

interface InvocationStore {
  add(running: RunningInvocation, history: History): void;
  end(summary: InvocationSummary, invocation: Invocation): void;
  /** Throws for an id that it does not hold. */
  get(id: string): StoredInvocation;
  list(limit: number): InvocationListing[];
}

const keptInvocations = 200;
const keptBytes = 64 * 1024 * 1024;

/** Keeps every invocation that has not ended, and the last of those that have. */
export function createStore(): InvocationStore {
  const byStart = new Map<string, StoredInvocation>();
  const bytesByEnd = new Map<string, number>();
  let totalBytes = 0;

  function get(id: string): StoredInvocation {
    const stored = byStart.get(id);
    if (!stored) throw new DiagnosticError('AB8231', `This server holds no invocation ${id}.`);
    return stored;
  }

  function trim(): void {
    for (const [id, bytes] of bytesByEnd) {
      if (bytesByEnd.size === 1 || (bytesByEnd.size <= keptInvocations && totalBytes <= keptBytes)) return;
      bytesByEnd.delete(id);
      byStart.delete(id);
      totalBytes -= bytes;
    }
  }

  return {
    get,
    add(running, history) {
      byStart.set(running.id, { history, listing: running, invocation: running });
    },
    end(listing, invocation) {
      const bytes = serializedBytes(invocation);
      byStart.set(listing.id, { ...get(listing.id), listing, invocation });
      bytesByEnd.set(listing.id, bytes);
      totalBytes += bytes;
      trim();
    },
    list: (limit) =>
      [...byStart.values()]
        .reverse()
        .slice(0, limit)
        .map(({ listing }) => listing),
  };
}
