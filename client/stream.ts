import type { Client as Operations } from 'openapi-fetch';
import { ClientError } from './client-error.ts';
import { cursorAfter } from './cursor.ts';
import { readFrames } from './frames.ts';
import type { AnyStream, StreamControls, StreamMethod, StreamParams, StreamPath } from './stream-types.ts';

const firstRetryMs = 50;
const longestRetryMs = 2000;

/** Finds the server process of the moment. Sequences mean something within one `instance` only. */
type Locate = () => { instance: string; operations: Operations<AnyStream> };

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

export function streamMethod(locate: Locate): StreamMethod {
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
    let known: string | undefined;
    let lost = false;
    let retryMs = firstRetryMs;

    while (!signal?.aborted) {
      try {
        const { instance, operations } = locate();
        if (known !== undefined && known !== instance) {
          resumeFrom(0);
          onConnection?.({ state: 'restarted' });
        }
        known = instance;
        const { error, response } = await operations.GET(path, { params, signal, parseAs: 'stream' });
        if (error) return yield { error, response };
        lost = false;
        onConnection?.({ state: 'open' });
        for await (const frame of readFrames(response)) {
          if (signal?.aborted) return;
          const data = JSON.parse(frame);
          const cursor = cursorAfter(data);
          if (cursor !== undefined) resumeFrom(cursor);
          retryMs = firstRetryMs;
          const isLast = data.type === 'final';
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
