import type { RenderEvent } from '../../../generated/types.ts';
import { limits } from '../../base/limits.ts';

/** Milliseconds since the process began. The first use of `performance` would cost a hook more than its work. */
export function uptimeMs(): number {
  return process.uptime() * 1000;
}

type Unnumbered<Event = RenderEvent> = Event extends unknown ? Omit<Event, 'sequence'> : never;

export interface RenderEvents {
  /** For the shell and the last event, which are never dropped. */
  emit(event: Unnumbered): void;
  /** For an event that the final document makes redundant. Past a limit it is dropped. */
  offer(event: Unnumbered): void;
}

const reservedEvents = 2;

/** Cuts a message to what fits in an event, where one character takes six bytes at most. */
export function clip(message: string): string {
  return message.slice(0, Math.floor(limits.maxDocumentBytes / 6));
}

export function createRenderEvents(deliver: (event: RenderEvent) => void): RenderEvents {
  let sequence = 0;
  /** When each event that was let through was offered. */
  const offeredAt: number[] = [];

  function emit(event: Unnumbered): void {
    deliver({ ...event, sequence: ++sequence });
  }

  function offer(event: Unnumbered): void {
    if (offeredAt.length >= limits.maxEvents - reservedEvents) return;
    const now = uptimeMs();
    const windowStart = offeredAt.at(reservedEvents - limits.maxEventsPerSecond);
    if (windowStart !== undefined && now - windowStart < 1000) return;
    offeredAt.push(now);
    emit(event);
  }

  return { emit, offer };
}
