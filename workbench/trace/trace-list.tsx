import type { ReactNode } from 'react';
import type { TraceEntry } from '../../client/browser.ts';
import { State, type Tone } from '../ui/badge.tsx';
import { formatDuration, formatTime, plural } from '../ui/format.ts';
import { VirtualList } from '../ui/virtual-list.tsx';
import { routesOf, type TraceGroup } from './groups.ts';
import type { TraceRow } from './rows.ts';
import './trace-list.css';

/** An entry is a moment, so one that says `running` is not shown as live: its work may have ended since. */
export function entryTone({ status }: TraceEntry): Tone {
  return status === 'error' ? 'danger' : status === 'ok' ? 'success' : 'neutral';
}

function withoutRoute({ summary, correlation: { routeId } }: TraceEntry): string {
  return routeId && `${summary} `.startsWith(`${routeId} `) ? summary.slice(routeId.length + 1) : summary;
}

function EntryRow({ entry, isGrouped, isRouteNamed }: TraceRow & { type: 'entry' }): ReactNode {
  return (
    <div className="trace-entry" data-grouped={isGrouped || undefined} data-status={entry.status}>
      <time className="mono muted">{formatTime(entry.occurredAt)}</time>
      <span role="img" aria-label={entry.status ?? 'no status'}>
        <State tone={entryTone(entry)} />
      </span>
      <code className="truncate">{entry.kind}</code>
      <span className="truncate muted">{isRouteNamed ? withoutRoute(entry) : entry.summary}</span>
      <span className="mono muted">{entry.durationMs !== undefined && formatDuration(entry.durationMs)}</span>
    </div>
  );
}

function GroupRow({ group }: { group: TraceGroup }): ReactNode {
  const { identity, entries } = group;
  return (
    <div className="trace-group">
      <strong>{identity?.label}</strong>
      <code className="muted truncate">{identity?.value}</code>
      <span className="truncate">{routesOf(group).join(', ')}</span>
      <span className="push muted">{plural(entries.length, 'entry', 'entries')}</span>
    </div>
  );
}

function Row({ row }: { row: TraceRow }): ReactNode {
  if (row.type === 'entry') return <EntryRow {...row} key={row.key} />;
  if (row.type === 'group') return <GroupRow group={row.group} />;
  return (
    <div className="trace-gap">
      Gap: {plural(row.last - row.first + 1, 'entry', 'entries')} no longer kept
    </div>
  );
}

interface TraceListProps {
  rows: TraceRow[];
  activeKey: string | undefined;
  follow?: boolean;
  onMove: (row: TraceRow) => void;
  onPress?: (row: TraceRow) => void;
}

export function TraceList(props: TraceListProps): ReactNode {
  return (
    <VirtualList label="Trace entries" {...props}>
      {(row) => <Row row={row} />}
    </VirtualList>
  );
}
