import { useCallback } from 'react';
import type { CaptureList, Diagnostic, RouteId } from '../../../../client/browser.ts';
import { useConnection } from '../../../shared/connection/connection.ts';
import { failureOf } from '../../../shared/connection/failure.ts';
import { batched, useStreaming } from '../../../shared/connection/streaming.ts';

const refreshMs = 100;

/** A route's captures, read again whenever a receipt reaches Trace. */
export function useCaptures(routeId: RouteId): { list?: CaptureList; failure?: Diagnostic } {
  const { api, client, queries } = useConnection();
  const { data, error } = api.useQuery('get', '/api/captures', { params: { query: { routeId } } });
  const follow = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      const filter = { queryKey: ['get', '/api/captures'] };
      // Invalidation alone would let a first request, which may be older than the receipt, stand.
      const reread = (): void =>
        void queries.cancelQueries(filter).then(() => queries.invalidateQueries(filter));
      const refresh = batched(reread, refreshMs, signal);
      for await (const { data: entry } of client.stream('/api/trace/stream', { signal }))
        if (entry && ('type' in entry || entry.correlation.executionId)) refresh();
    },
    [client, queries],
  );
  useStreaming(follow);
  return { list: data, failure: failureOf(error) };
}
