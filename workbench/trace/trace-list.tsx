import type { ReactNode } from 'react';
import type { TraceEntry } from '../../client/browser.ts';
import { State, type Tone } from '../ui/badge.tsx';
import { formatDuration, formatTime, plural } from '../ui/format.ts';
import { VirtualList } from '../ui/virtual-list.tsx';
import type { TraceGroup } from './groups.ts';
import type { TraceRow } from './rows.ts';
import './trace-list.css';

/** An entry is a moment, so one that says `running` is not shown as live: its work may have ended since. */
export function entryTone({ status }: TraceEntry): Tone {
  return status === 'error' ? 'danger' : status === 'ok' ? 'success' : 'neutral';
}

function EntryRow({ entry, isGrouped }: { entry: TraceEntry; isGrouped: boolean }): ReactNode {
  return (
    <div className="trace-entry" data-grouped={isGrouped || undefined} data-status={entry.status}>
      <time className="mono muted">{formatTime(entry.occurredAt)}</time>
      <span role="img" aria-label={entry.status ?? 'no status'}>
        <State tone={entryTone(entry)} />
      </span>
      <code className="truncate">{entry.kind}</code>
      <span className="truncate muted">{entry.summary}</span>
      <span className="mono muted">{entry.durationMs !== undefined && formatDuration(entry.durationMs)}</span>
    </div>
  );
}

function GroupRow({ group: { identity, entries } }: { group: TraceGroup }): ReactNode {
  const routes = new Set(entries.flatMap(({ correlation }) => correlation.routeId ?? []));
  return (
    <div className="trace-group">
      <strong>{identity?.label}</strong>
      <code className="muted truncate">{identity?.value}</code>
      <span className="truncate">{[...routes].join(', ')}</span>
      <span className="push muted">{plural(entries.length, 'entry', 'entries')}</span>
    </div>
  );
}

function Row({ row }: { row: TraceRow }): ReactNode {
  if (row.type === 'entry') return <EntryRow entry={row.entry} isGrouped={row.isGrouped} />;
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
