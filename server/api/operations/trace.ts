import type { TraceHandlers } from '../../../generated/handlers.ts';
import { checkCursor } from './cursor.ts';
import type { Services } from './services.ts';

export function traceHandlers({ recorder: { trace } }: Services): TraceHandlers {
  return {
    replayTrace({ query }) {
      const { items, gap } = trace.replay(checkCursor(query.after, trace, 'AB8241'));
      return { status: 200, body: { entries: items, latestSequence: trace.latest(), gap } };
    },
    streamTrace: ({ query, signal }) => ({
      status: 200,
      body: trace.follow(checkCursor(query.after, trace, 'AB8241'), signal),
    }),
  };
}
