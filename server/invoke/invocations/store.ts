import type {
  Fixture,
  Invocation,
  InvocationListing,
  InvocationSummary,
  RunningInvocation,
  Workspace,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { serializedBytes } from '../../base/diagnostics/json.ts';
import type { History } from './history.ts';

interface StoredInvocation {
  readonly history: History;
  readonly listing: InvocationListing;
  readonly invocation: RunningInvocation | Invocation;
  /** The project's fixture that gave the input. */
  readonly fixture?: Fixture;
}

interface InvocationStore {
  add(running: RunningInvocation, history: History): void;
  end(summary: InvocationSummary, invocation: Invocation, fixture?: Fixture): void;
  /** Throws for an id that it does not hold. */
  get(id: string): StoredInvocation;
  list(limit: number): InvocationListing[];
  /** The folder of a kept invocation, by that folder's id. */
  workspace(id: string): Workspace | undefined;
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
    end(listing, invocation, fixture) {
      const bytes = serializedBytes(invocation) + (fixture ? serializedBytes(fixture) : 0);
      byStart.set(listing.id, { ...get(listing.id), listing, invocation, fixture });
      bytesByEnd.set(listing.id, bytes);
      totalBytes += bytes;
      trim();
    },
    workspace: (id) =>
      [...byStart.values()]
        .map(({ listing }) => (listing.status === 'running' ? undefined : listing.workspace))
        .find((workspace) => workspace?.id === id),
    list: (limit) =>
      [...byStart.values()]
        .reverse()
        .slice(0, limit)
        .map(({ listing }) => listing),
  };
}
