import type { AppEvent, AppStreamMessage, ReplayGap } from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import { createBoundedLog, replayGap } from '../../base/trace/bounded-log.ts';

/** A hidden tab sends reminders in place of following, and a browser may run its timers only once a minute. */
const abandonedMs = 180_000;

type Unnumbered<Event> = Event extends unknown ? Omit<Event, 'sequence'> : never;

/** What a binding has for its page: a stream to follow, or messages to take with each answer. */
interface Outbox {
  /** Nothing is added after the `closed` event. */
  add(event: Unnumbered<AppEvent>): void;
  isFollowed(): boolean;
  follow(after: number, signal: AbortSignal): AsyncGenerator<AppStreamMessage, void>;
  /** The messages that no client has had yet. None while one follows the stream. */
  take(): Fields[];
}

function isLast(event: Unnumbered<AppStreamMessage>): boolean {
  return event.type === 'lifecycle' && event.lifecycle === 'closed';
}

export function createOutbox(onAbandoned: () => void): Outbox {
  const log = createBoundedLog<AppEvent, ReplayGap>({ count: 1024, bytes: 8 * 1024 * 1024 }, replayGap);
  const timer = setTimeout(() => followers === 0 && onAbandoned(), abandonedMs).unref();
  let followers = 0;
  let handedOut = 0;
  let isClosed = false;
  return {
    add(event) {
      if (isClosed) return;
      log.append((sequence) => ({ ...event, sequence }));
      isClosed = isLast(event);
      if (isClosed) clearTimeout(timer);
    },
    isFollowed: () => followers > 0,
    async *follow(after, signal) {
      followers++;
      try {
        for await (const event of log.follow(Math.min(after, log.latest() - Number(isClosed)), signal)) {
          if ('sequence' in event) handedOut = Math.max(handedOut, event.sequence);
          yield event;
          if (isLast(event)) return yield { type: 'end' };
        }
      } finally {
        followers--;
        timer.refresh();
      }
    },
    take() {
      if (followers > 0) return [];
      timer.refresh();
      const { items } = log.replay(handedOut);
      handedOut = log.latest();
      return items.flatMap((event) => (event.type === 'message' ? [event.message] : []));
    },
  };
}
