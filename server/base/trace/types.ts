import type { LogRecord, ProjectEvent, TraceEntry } from '../../../generated/types.ts';

export type TraceDraft = Omit<TraceEntry, 'id' | 'sequence' | 'occurredAt'> & { occurredAt?: string };

type LogDraft = Pick<LogRecord, 'producer' | 'kind' | 'level' | 'summary'> &
  Partial<Pick<LogRecord, 'context' | 'details'>>;

type Unnumbered<Event> = Event extends unknown ? Omit<Event, 'sequence' | 'occurredAt'> : never;

/** Where services report. It numbers, bounds and redacts what it is given. */
export interface Reporter {
  event(draft: Unnumbered<ProjectEvent>): void;
  trace(draft: TraceDraft): void;
  log(draft: LogDraft): void;
}
