import { lastTypes } from '../generated/streams.ts';
import { ClientError } from './client-error.ts';
import type { Endpoint } from './endpoint.ts';
import { cursorAfter, readFrames } from './frames.ts';
import type { StreamControls, StreamMethod, StreamParams, StreamPath } from './stream-types.ts';

const firstRetryMs = 50;
const longestRetryMs = 2000;

/** Makes one connection. It rejects with a `ClientError` when no server answers. */
type Open<Refused> = (
  endpoint: Endpoint,
  path: StreamPath,
  options: { params: StreamParams; signal?: AbortSignal },
) => Promise<{ refused: Refused } | { type: string; chunks: AsyncIterable<Uint8Array> }>;

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

export function streamMethod<Refused extends object>(
  locate: () => Endpoint,
  open: Open<Refused>,
): StreamMethod<Refused> {
  return async function* stream(path: StreamPath, options: StreamControls & { params?: StreamParams } = {}) {
    const { signal, onConnection } = options;
    let { params = {} } = options;
    const resumeFrom = (after: number): void => {
      // Last-Event-ID would outrank the cursor.
      params = {
        ...params,
        query: { ...params.query, after },
        header: { ...params.header, 'Last-Event-ID': null },
      };
    };
    let knownToken: string | undefined;
    let lost = false;
    let retryMs = firstRetryMs;

    while (!signal?.aborted) {
      try {
        const endpoint = locate();
        // Sequences mean something within one server process only.
        if (knownToken !== undefined && knownToken !== endpoint.token) {
          resumeFrom(0);
          onConnection?.({ state: 'restarted' });
        }
        knownToken = endpoint.token;
        const opened = await open(endpoint, path, { params, signal });
        if ('refused' in opened) return yield opened.refused;
        lost = false;
        onConnection?.({ state: 'open' });
        for await (const frame of readFrames(opened.type, opened.chunks)) {
          if (signal?.aborted) return;
          const data = JSON.parse(frame);
          const cursor = cursorAfter(data);
          if (cursor !== undefined) resumeFrom(cursor);
          retryMs = firstRetryMs;
          const isLast = lastTypes[path].some((type) => type === data.type);
          yield { data };
          if (isLast) return;
        }
      } catch (error) {
        if (!signal?.aborted && !(error instanceof ClientError)) throw error;
      }
      if (signal?.aborted) return;
      if (!lost) onConnection?.({ state: 'lost' });
      lost = true;
      await pause(retryMs, signal);
      retryMs = Math.min(retryMs * 2, longestRetryMs);
    }
  };
}
