import type { TraceEntry } from '../../../client/browser.ts';
import { type Gap, gapsIn, searchBy } from '../../shared/feed/rows.ts';
import { stepsOf, type TraceGroup } from './groups.ts';
import { isUnderWay } from './verdict.ts';

export interface EntryRow {
  type: 'entry';
  key: string;
  entry: TraceEntry;
  isGrouped: boolean;
  /** The page already says which route the entry is about, so its row need not. */
  isRouteNamed: boolean;
  isInStep?: boolean;
  /** The entries whose time its waterfall spans. */
  axis?: readonly TraceEntry[];
}

export interface GroupRow {
  type: 'group';
  key: string;
  group: TraceGroup;
  steps: TraceGroup[];
}

export interface StepRow {
  type: 'step';
  key: string;
  step: TraceGroup;
  isOpen: boolean;
  axis: readonly TraceEntry[];
}

export type TraceRow = EntryRow | GroupRow | StepRow | Gap;

type EntryFilter = (entry: TraceEntry, step: readonly TraceEntry[]) => boolean;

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

interface RowOptions {
  filter?: EntryFilter;
  /** The steps that the reader has folded or unfolded, by key. */
  unfolded?: ReadonlyMap<string, boolean>;
  /** Its step is open. */
  activeKey?: string;
}

/** Past this many, a group's steps start folded, so that a host session reads as one line a call. */
const openStepLimit = 3;

export const groupKey = (group: TraceGroup): string =>
  group.identity ? `group:${group.entries[0].id}` : group.entries[0].id;

function groupRows(group: TraceGroup, { filter, unfolded, activeKey }: RowOptions): TraceRow[] {
  const isGrouped = group.identity !== undefined;
  const steps = stepsOf(group);
  const rows: TraceRow[] = isGrouped ? [{ type: 'group', key: groupKey(group), group, steps }] : [];
  for (const step of steps) {
    const { entries } = step;
    const shown = filter ? entries.filter((entry) => filter(entry, entries)) : entries;
    if (shown.length === 0) continue;
    const isInStep = steps.length > 1 && entries.length > 1;
    if (isInStep) {
      const key = `step:${entries[0].id}`;
      const isOpen =
        shown.some(({ id }) => id === activeKey) ||
        (unfolded?.get(key) ?? (filter !== undefined || steps.length <= openStepLimit));
      rows.push({ type: 'step', key, step, isOpen, axis: group.entries });
      if (!isOpen) continue;
    }
    const axis = isInStep ? entries : isGrouped ? group.entries : undefined;
    const { routeId } = entries[0].correlation;
    const isRouteNamed =
      entries.length > 1 && entries.every(({ correlation }) => correlation.routeId === routeId);
    for (const entry of shown)
      rows.push({ type: 'entry', key: entry.id, entry, isGrouped, isRouteNamed, isInStep, axis });
  }
  return isGrouped && rows.length === 1 ? [] : rows;
}

/** A gap stands before the first group that begins after it. No filter hides one: what was lost may have matched. */
export function traceRows(
  entries: readonly TraceEntry[],
  groups: readonly TraceGroup[],
  options: RowOptions = {},
): TraceRow[] {
  const gaps = gapsIn(entries);
  const rows: TraceRow[] = [];
  for (const group of groups) {
    while (gaps[0] && gaps[0].last < group.entries[0].sequence) rows.push(...gaps.splice(0, 1));
    rows.push(...groupRows(group, options));
  }
  return [...rows, ...gaps];
}

/** The row of the newest entry. It need not be the last row, since an old session may still be at work. */
export function newestKey(rows: readonly TraceRow[]): string | undefined {
  let newest: { key?: string; sequence: number } = { sequence: 0 };
  for (const row of rows) {
    const entry = row.type === 'entry' ? row.entry : row.type === 'step' && row.step.entries.at(-1);
    if (entry && entry.sequence >= newest.sequence) newest = { key: row.key, sequence: entry.sequence };
  }
  return newest.key;
}
