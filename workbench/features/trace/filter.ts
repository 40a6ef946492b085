import type { TraceEntry } from '../../../client/browser.ts';
import { searchBy } from '../../shared/feed/search.ts';
import { isUnderWay } from './verdict.ts';

export type EntryFilter = (entry: TraceEntry, step: readonly TraceEntry[]) => boolean;

const search = searchBy<TraceEntry>((entry) => [
  entry.id,
  entry.kind,
  entry.summary,
  entry.correlation,
  entry.details,
]);

/** Undefined when nothing is filtered out. */
export function entryFilter(source: string, status: string, query: string): EntryFilter | undefined {
  if (!source && !status && !query.trim()) return undefined;
  const isFound = search(query);
  return (entry, step) =>
    (!source || entry.source === source) &&
    (status === 'running' ? isUnderWay(entry, step) : !status || entry.status === status) &&
    isFound(entry);
}
