import { checkCursor } from './cursor.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function logHandlers({ recorder: { logs } }: Services): ServerHandlers<'Logs'> {
  return {
    replayLogs({ query }) {
      const { items, gap } = logs.replay(checkCursor(query.after, logs, 'AB8092'));
      return { replay: { cursor: logs.latest(), records: items, gap } };
    },
    streamLogs: ({ query, signal }) => logs.follow(checkCursor(query.after, logs, 'AB8092'), signal),
  };
}
