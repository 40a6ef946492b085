import { useMemo } from 'react';
import type { TraceEntry } from '../../../client/browser.ts';
import { dataOf } from '../../shared/connection/connection.ts';
import { type Feed, type FeedSource, useFeed } from '../../shared/feed/use-feed.ts';
import { groupEntries, type TraceGroup } from './groups.ts';

const trace: FeedSource<TraceEntry> = {
  limit: 4096,
  async open(client, signal) {
    const { entries, latestSequence: after } = await dataOf(client.GET('/api/trace', { signal }));
    return [entries, client.stream('/api/trace/stream', { params: { query: { after } }, signal })];
  },
};

export function useTrace(): Feed<TraceEntry> & { groups: TraceGroup[] } {
  const feed = useFeed(trace);
  return { ...feed, groups: useMemo(() => groupEntries(feed.items), [feed.items]) };
}
