import { useCallback, useState } from 'react';
import { type Client, ClientError, type Diagnostic } from '../../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { batched, useStreaming } from '../connection/streaming.ts';

const batchMs = 100;

export interface Numbered {
  sequence: number;
}

/** One of the server's bounded logs. */
export interface FeedSource<Item> {
  /** As many as the server keeps. */
  limit: number;
  /** What is retained, then each arrival. */
  read(client: Client, signal: AbortSignal): AsyncIterable<{ items: Item[] } | { failure: Diagnostic }>;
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
  const follow = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      const fail = (failure: Diagnostic): void => setLive((last) => ({ ...last, isLoaded: true, failure }));
      const kept: Item[] = [];
      const show = (): void => {
        kept.splice(0, kept.length - source.limit);
        setLive({ items: [...kept], isLoaded: true });
      };
      const showSoon = batched(show, batchMs, signal);
      let announce = show;
      try {
        for await (const arrival of source.read(client, signal)) {
          if ('failure' in arrival) return fail(arrival.failure);
          kept.push(...arrival.items);
          announce();
          announce = showSoon;
        }
      } catch (error) {
        if (error instanceof ClientError) fail(error.diagnostic);
        else if (!signal.aborted) throw error;
      }
    },
    [client, source],
  );
  useStreaming(follow);
  return {
    ...live,
    ...(held && { items: held, waiting: latest(live.items) - latest(held) }),
    togglePause: () => setHeld(held ? undefined : live.items),
  };
}
