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

const keptInvocations = 200;
const keptBytes = 64 * 1024 * 1024;

/** Keeps every invocation that has not ended, and the last of those that have. */
export class InvocationStore {
  readonly #byStart = new Map<string, StoredInvocation>();
  readonly #bytesByEnd = new Map<string, number>();
  #totalBytes = 0;

  /** Throws for an id that it does not hold. */
  get(id: string): StoredInvocation {
    const stored = this.#byStart.get(id);
    if (!stored) throw new DiagnosticError('AB8231', `This server holds no invocation ${id}.`);
    return stored;
  }

  add(running: RunningInvocation, history: History): void {
    this.#byStart.set(running.id, { history, listing: running, invocation: running });
  }

  end(listing: InvocationSummary, invocation: Invocation, fixture?: Fixture): void {
    const bytes = serializedBytes(invocation) + (fixture ? serializedBytes(fixture) : 0);
    this.#byStart.set(listing.id, { ...this.get(listing.id), listing, invocation, fixture });
    this.#bytesByEnd.set(listing.id, bytes);
    this.#totalBytes += bytes;
    for (const [id, size] of this.#bytesByEnd) {
      const fits = this.#bytesByEnd.size <= keptInvocations && this.#totalBytes <= keptBytes;
      if (fits || id === listing.id) return;
      this.#bytesByEnd.delete(id);
      this.#byStart.delete(id);
      this.#totalBytes -= size;
    }
  }

  /** The newest first. */
  list(limit: number): InvocationListing[] {
    const listings = Array.from(this.#byStart.values(), ({ listing }) => listing);
    return listings.reverse().slice(0, limit);
  }

  /** The folder of a kept invocation, by that folder's id. */
  workspace(id: string): Workspace | undefined {
    return [...this.#byStart.values()]
      .map(({ listing }) => (listing.status === 'running' ? undefined : listing.workspace))
      .find((workspace) => workspace?.id === id);
  }
}
