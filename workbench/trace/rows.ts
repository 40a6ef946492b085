import type { TraceEntry } from '../../client/browser.ts';
import { routesOf, type TraceGroup } from './groups.ts';

export type TraceRow = { key: string } & (
  | { type: 'group'; group: TraceGroup }
  /** `isRouteNamed`: the page already says which route the entry is about, so its row need not. */
  | { type: 'entry'; entry: TraceEntry; isGrouped: boolean; isRouteNamed: boolean }
  | { type: 'gap'; first: number; last: number }
);

export const groupKey = (group: TraceGroup): string =>
  group.identity ? `group:${group.entries[0].id}` : group.entries[0].id;

/**
 * Sequences have no holes, so every missing number is a lost entry, whether the server dropped it or this page did.
 * A gap stands before the first group that begins after it.
 */
export function traceRows(entries: readonly TraceEntry[], groups: readonly TraceGroup[]): TraceRow[] {
  const gaps = entries.flatMap((entry, index): (TraceRow & { type: 'gap' })[] => {
    const first = (entries[index - 1]?.sequence ?? 0) + 1;
    return entry.sequence > first
      ? [{ type: 'gap', key: `gap:${first}`, first, last: entry.sequence - 1 }]
      : [];
  });
  const rows: TraceRow[] = [];
  for (const group of groups) {
    while (gaps[0] && gaps[0].last < group.entries[0].sequence) rows.push(...gaps.splice(0, 1));
    const isGrouped = group.identity !== undefined;
    if (isGrouped) rows.push({ type: 'group', key: groupKey(group), group });
    const isRouteNamed = isGrouped && routesOf(group).length === 1;
    for (const entry of group.entries)
      rows.push({ type: 'entry', key: entry.id, entry, isGrouped, isRouteNamed });
  }
  return [...rows, ...gaps];
}
