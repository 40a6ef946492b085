import { Activity } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { TraceEntry } from '../../../client/browser.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { FeedControls, NoMatch } from '../../shared/feed/feed-controls.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { useShortcut } from '../../ui/shortcut.ts';
import { Split } from '../../ui/split.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { entryFilter } from './filter.ts';
import { newestKey, type TraceRow, traceRows } from './rows.ts';
import { TraceDetail } from './trace-detail.tsx';
import { TraceList } from './trace-list.tsx';
import { useSelection } from './use-selection.ts';
import { useTrace } from './use-trace.ts';

const sources: TraceEntry['source'][] = [
  'invocation',
  'kernel',
  'mcp',
  'hook',
  'session',
  'log',
  'diagnostic',
];
const statuses: NonNullable<TraceEntry['status']>[] = ['ok', 'warning', 'error', 'running'];
const choices = [
  { name: 'source', label: 'Source', values: sources },
  { name: 'status', label: 'Status', values: statuses },
];

export function TracePage(): ReactNode {
  const trace = useTrace();
  const { items: entries, groups, isLoaded, failure } = trace;
  const { entryId, correlation, activeKey, entry, select, clear } = useSelection(entries, groups);
  useShortcut({ key: 'Escape' }, clear);
  const query = useQuery();
  const [source, status, text] = [query.get('source'), query.get('status'), query.get('q')];
  const [unfolded, setUnfolded] = useState<ReadonlyMap<string, boolean>>(new Map());
  const rows = useMemo(
    () => traceRows(entries, groups, { filter: entryFilter(source, status, text), unfolded, activeKey }),
    [entries, groups, source, status, text, unfolded, activeKey],
  );
  const newest = newestKey(rows);

  function unfold(row: TraceRow, isOpen: boolean): void {
    if (row.type === 'step') setUnfolded(new Map(unfolded).set(row.key, isOpen));
  }

  const list = (
    <div className="pane">
      <div className="bar">
        <h1>Trace</h1>
        <FeedControls choices={choices} feed={trace} count={plural(entries.length, 'entry', 'entries')} />
      </div>
      <DiagnosticList diagnostics={failure ? [failure] : []} />
      {isLoaded && correlation && !entry && (
        <Notice tone="warning">
          No entry has the correlation <code>{correlation}</code>. Trace drops its oldest entries, and starts
          empty when the server restarts.
        </Notice>
      )}
      {rows.length > 0 && (
        <TraceList
          // Other rows are another list, which starts at its newest.
          key={JSON.stringify([source, status, text])}
          rows={rows}
          activeKey={activeKey}
          followKey={activeKey === undefined && trace.waiting === undefined ? newest : undefined}
          onMove={select}
          onPress={(row) => {
            select(row);
            unfold(row, row.type === 'step' && !row.isOpen);
          }}
          onKeyDown={({ key }, row) => {
            if (key === 'ArrowRight' || key === 'ArrowLeft') unfold(row, key === 'ArrowRight');
          }}
        />
      )}
      {entries.length > 0 && !newest && <NoMatch choices={choices} />}
      {isLoaded && entries.length === 0 && (
        <EmptyState icon={Activity} title="Nothing has happened yet">
          Run a route in <Link href="/">Application</Link>, and each of its steps appears here.
        </EmptyState>
      )}
    </div>
  );
  const detail = isLoaded && (entryId || entry) ? <TraceDetail entry={entry} onClose={clear} /> : undefined;
  return <Split name="trace" startSize="64%" start={list} end={detail} />;
}
