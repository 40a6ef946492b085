import { useState } from 'react';
import type { Client, Diagnostic, StreamItem } from '../../../client/browser.ts';
import { type Fault, failureOf, useConnection } from '../connection/connection.ts';
import { batched, useStreaming } from '../connection/streaming.ts';

const batchMs = 100;

interface Numbered {
  sequence: number;
}

/** A gap, or the end of the stream. */
type Marker = { type: string };

/** One of the server's bounded logs. */
export interface FeedSource<Item> {
  /** As many as the server keeps. */
  limit: number;
  /** What the server has kept, and the stream of all that follows it. */
  open(client: Client, signal: AbortSignal): Promise<[Item[], AsyncIterable<StreamItem<Item | Marker>>]>;
  /** Hears each arrival at once, before it is drawn. */
  onArrival?(item: Item): void;
}

export interface Feed<Item> {
  items: Item[];
  isLoaded: boolean;
  failure?: Diagnostic;
  /** How many have arrived since the pause. Undefined while following. */
  waiting?: number;
  togglePause(): void;
}

const latest = (items: Numbered[]): number => items.at(-1)?.sequence ?? 0;

/** However fast items come, the page is drawn once a batch. A pause holds what is shown while reading goes on. */
export function useFeed<Item extends Numbered>(source: FeedSource<Item>): Feed<Item> {
  const { client } = useConnection();
  const [live, setLive] = useState<Omit<Feed<Item>, 'togglePause'>>({ items: [], isLoaded: false });
  const [held, setHeld] = useState<Item[]>();
  useStreaming(source, async (signal) => {
    const fail = (fault: Fault): void => {
      const failure = failureOf(fault);
      setLive((last) => ({ ...last, isLoaded: true, failure }));
    };
    try {
      const [kept, arrivals] = await source.open(client, signal);
      const show = (): void => {
        kept.splice(0, kept.length - source.limit);
        setLive({ items: [...kept], isLoaded: true });
      };
      const showSoon = batched(show, batchMs, signal);
      show();
      for await (const { data, error } of arrivals) {
        if (error) return fail(error);
        // `gapsIn` finds a gap by the sequences around it.
        if (!('sequence' in data)) continue;
        source.onArrival?.(data);
        kept.push(data);
        showSoon();
      }
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      if (!signal.aborted) fail(error);
    }
  });
  return {
    ...live,
    ...(held && { items: held, waiting: latest(live.items) - latest(held) }),
    togglePause: () => setHeld(held ? undefined : live.items),
  };
}
