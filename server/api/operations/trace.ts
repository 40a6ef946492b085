import { checkCursor } from './cursor.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function traceHandlers({ recorder: { trace } }: Services): ServerHandlers<'Trace'> {
  return {
    replayTrace({ query }) {
      const { items, gap } = trace.replay(checkCursor(query.after, trace, 'AB8241'));
      return { entries: items, latestSequence: trace.latest(), gap };
    },
    streamTrace: ({ query, signal }) => trace.follow(checkCursor(query.after, trace, 'AB8241'), signal),
  };
}
