import type { LogRecord, TraceEntry } from '../../../generated/types.ts';
import type { ProjectEventDraft } from '../../plugin/artifact/types.ts';

export type TraceDraft = Omit<TraceEntry, 'id' | 'sequence' | 'occurredAt'> & { occurredAt?: string };

type LogDraft = Pick<LogRecord, 'producer' | 'kind' | 'level' | 'summary'> &
  Partial<Pick<LogRecord, 'context' | 'details'>>;

/** Where services report. It numbers, bounds and redacts what it is given. */
export interface Reporter {
  event(draft: ProjectEventDraft): void;
  trace(draft: TraceDraft): void;
  log(draft: LogDraft): void;
}
