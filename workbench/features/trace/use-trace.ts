import { useMemo } from 'react';
import type { TraceEntry } from '../../../client/browser.ts';
import { type Feed, type FeedSource, useFeed } from '../../shared/feed/use-feed.ts';
import { groupEntries, type TraceGroup } from './groups.ts';

const trace: FeedSource<TraceEntry> = {
  limit: 4096,
  async *read(client, signal) {
    const { data: replay, error } = await client.GET('/api/trace', { signal });
    if (error) return yield { failure: error.diagnostic };
    yield { items: replay.entries };
    const params = { query: { after: replay.latestSequence } };
    for await (const { data, error } of client.stream('/api/trace/stream', { params, signal })) {
      if (error) yield { failure: error.diagnostic };
      else if (!('type' in data)) yield { items: [data] };
    }
  },
};

export function useTrace(): Feed<TraceEntry> & { groups: TraceGroup[] } {
  const feed = useFeed(trace);
  return { ...feed, groups: useMemo(() => groupEntries(feed.items), [feed.items]) };
}
