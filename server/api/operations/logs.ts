import type { LogsHandlers } from '../../../generated/handlers.ts';
import { checkCursor } from './cursor.ts';
import type { Services } from './services.ts';

export function logHandlers({ recorder: { logs } }: Services): LogsHandlers {
  return {
    replayLogs({ query }) {
      const { items, gap } = logs.replay(checkCursor(query.after, logs, 'AB8092'));
      return { status: 200, body: { replay: { cursor: logs.latest(), records: items, gap } } };
    },
    streamLogs: ({ query, signal }) => ({
      status: 200,
      body: logs.follow(checkCursor(query.after, logs, 'AB8092'), signal),
    }),
  };
}
