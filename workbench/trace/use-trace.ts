import { useCallback, useMemo, useState } from 'react';
import { ClientError, type Diagnostic, type TraceEntry } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { batched, useStreaming } from '../connection/streaming.ts';
import { groupEntries, type TraceGroup } from './groups.ts';

/** As many as the server keeps. */
const entryLimit = 4096;
const batchMs = 80;

interface Trace {
  entries: TraceEntry[];
  isLoaded: boolean;
  failure?: Diagnostic;
}

/** The retained trace, then the live one. However fast entries come, the page is drawn once a batch. */
export function useTrace(): Trace & { groups: TraceGroup[] } {
  const { client } = useConnection();
  const [trace, setTrace] = useState<Trace>({ entries: [], isLoaded: false });
  const follow = useCallback(
    async (signal: AbortSignal): Promise<void> => {
      const fail = (failure: Diagnostic): void => setTrace((last) => ({ ...last, isLoaded: true, failure }));
      try {
        const { data: replay, error } = await client.GET('/api/trace', { signal });
        if (error) return fail(error.diagnostic);
        const { entries, latestSequence } = replay;
        const show = (): void => {
          entries.splice(0, entries.length - entryLimit);
          setTrace({ entries: [...entries], isLoaded: true });
        };
        show();
        const showSoon = batched(show, batchMs, signal);
        for await (const { data, error } of client.stream('/api/trace/stream', {
          params: { query: { after: latestSequence } },
          signal,
        })) {
          if (error) return fail(error.diagnostic);
          // A gap needs no record of its own: the rows show each hole in the sequence.
          if ('type' in data) continue;
          entries.push(data);
          showSoon();
        }
      } catch (error) {
        if (error instanceof ClientError) fail(error.diagnostic);
        else if (!signal.aborted) throw error;
      }
    },
    [client],
  );
  useStreaming(follow);
  return { ...trace, groups: useMemo(() => groupEntries(trace.entries), [trace.entries]) };
}
