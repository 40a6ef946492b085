import type { QueryClient, QueryKey } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/**
 * Runs `follow` while the page is in view, and anew when `key` changes. A browser opens six connections to one
 * server for all its tabs together, so streams in hidden tabs would starve the tab that is in use.
 */
export function useStreaming(key: unknown, follow: (signal: AbortSignal) => Promise<void>): void {
  const isVisible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const start = useEffectEvent(follow);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for what `follow` reads
  useEffect(() => {
    if (!isVisible) return;
    const stop = new AbortController();
    void start(stop.signal);
    return () => stop.abort();
  }, [key, isVisible]);
}

/** Turns any number of calls within `ms` into one call of `flush`. */
export function batched(flush: () => void, ms: number, signal: AbortSignal): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (!signal.aborted) flush();
    }, ms);
  };
}

/** Like `batched`, for reading queries again. Without a key, it reads all of them. */
export function rereading(
  queries: QueryClient,
  ms: number,
  signal: AbortSignal,
  queryKey?: QueryKey,
): () => void {
  // Invalidation alone would keep the answer to a first request, which may be older than the event.
  const reread = (): Promise<void> =>
    queries.cancelQueries({ queryKey }).then(() => queries.invalidateQueries({ queryKey }));
  return batched(reread, ms, signal);
}
