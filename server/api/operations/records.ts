import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

/** An `EventSource` reconnects to its first URL, so its header outranks the query. */
export function eventCursor(query: { after: number }, headers: { 'last-event-id'?: string }): number {
  return Number(headers['last-event-id'] ?? query.after);
}

/** A cursor from an earlier server process would silently skip this one's first messages. */
export function checkCursor(after: number, log: { latest(): number }, code: DiagnosticCode): number {
  if (after <= log.latest()) return after;
  throw new DiagnosticError(code, `The cursor ${after} is ahead of the newest sequence, ${log.latest()}.`, {
    status: 409,
  });
}

export function recordHandlers({ recorder: { trace, logs } }: Services): ServerHandlers<'Trace' | 'Logs'> {
  return {
    replayTrace({ query }) {
      const { items, gap } = trace.replay(checkCursor(query.after, trace, 'AB8241'));
      return { entries: items, latestSequence: trace.latest(), gap };
    },
    streamTrace: ({ query, signal }) => trace.follow(checkCursor(query.after, trace, 'AB8241'), signal),
    replayLogs({ query }) {
      const { items, gap } = logs.replay(checkCursor(query.after, logs, 'AB8092'));
      return { replay: { cursor: logs.latest(), records: items, gap } };
    },
    streamLogs: ({ query, signal }) => logs.follow(checkCursor(query.after, logs, 'AB8092'), signal),
  };
}
