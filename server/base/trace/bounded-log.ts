import { EventEmitter, once } from 'node:events';
import type { ReplayGap } from '../../../generated/types.ts';
import { serializedBytes } from '../diagnostics/json.ts';

interface LogLimits {
  readonly count: number;
  /** Of the items as JSON. The newest item is kept whatever its size. */
  readonly bytes: number;
}

export interface Replay<Item, Gap> {
  items: Item[];
  gap?: Gap;
}

export interface Subscription {
  /** Resolves after the listener's last call. */
  close(): Promise<void>;
}

/** The newest items of a numbered series. Readers hold only a cursor, so they cannot make it grow. */
export interface BoundedLog<Item, Gap> {
  /** The sequence of the newest item, or 0. */
  latest(): number;
  append(make: (sequence: number) => Item): Item;
  replay(after: number): Replay<Item, Gap>;
  /** Each item after the cursor, as the reader asks for it, with a gap for any that were evicted first. */
  follow(after: number, signal: AbortSignal): AsyncGenerator<Item | Gap, void>;
  /** Follows from the first item. The listener is never called from inside `append`. */
  subscribe(listener: (item: Item | Gap) => void): Subscription;
}

export function replayGap(after: number, firstAvailable: number): ReplayGap {
  return {
    type: 'replay.gap',
    requestedAfterSequence: after,
    earliestAvailableSequence: firstAvailable,
    latestDroppedSequence: firstAvailable - 1,
  };
}

export function createBoundedLog<Item extends object, Gap>(
  limits: LogLimits,
  makeGap: (after: number, firstAvailable: number) => Gap,
): BoundedLog<Item, Gap> {
  const retained = new Map<number, { item: Item; bytes: number }>();
  const appends = new EventEmitter().setMaxListeners(0);
  let first = 1;
  let latest = 0;
  let totalBytes = 0;

  const log: BoundedLog<Item, Gap> = {
    latest: () => latest,
    append(make) {
      const item = make(latest + 1);
      const bytes = serializedBytes(item);
      retained.set(++latest, { item, bytes });
      totalBytes += bytes;
      while (first < latest && (retained.size > limits.count || totalBytes > limits.bytes)) {
        totalBytes -= retained.get(first)?.bytes ?? 0;
        retained.delete(first++);
      }
      appends.emit('append');
      return item;
    },
    replay(after) {
      const items = [...retained.values()].slice(Math.max(0, after + 1 - first)).map(({ item }) => item);
      return after + 1 < first ? { items, gap: makeGap(after, first) } : { items };
    },
    async *follow(after, signal) {
      let cursor = after;
      while (!signal.aborted) {
        const next = retained.get(cursor + 1);
        if (next) {
          cursor++;
          yield next.item;
        } else if (cursor + 1 < first) {
          const gap = makeGap(cursor, first);
          cursor = first - 1;
          yield gap;
        } else {
          // It rejects only when the signal aborts, which ends the loop.
          await once(appends, 'append', { signal }).catch(() => {});
        }
      }
    },
    subscribe(listener) {
      const closing = new AbortController();
      async function deliver(): Promise<void> {
        for await (const item of log.follow(0, closing.signal)) listener(item);
      }
      const delivering = deliver();
      return {
        close() {
          closing.abort();
          return delivering;
        },
      };
    },
  };
  return log;
}
