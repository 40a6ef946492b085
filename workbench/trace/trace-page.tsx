import { Activity } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useLocation, useRoute, useSearchParams } from 'wouter';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { plural } from '../ui/format.ts';
import { useShortcut } from '../ui/shortcut.ts';
import { Split } from '../ui/split.tsx';
import { findGroup } from './groups.ts';
import { groupKey, type TraceRow, traceRows } from './rows.ts';
import { TraceDetail } from './trace-detail.tsx';
import { TraceList } from './trace-list.tsx';
import { useTrace } from './use-trace.ts';

export function TracePage(): ReactNode {
  const { entries, groups, isLoaded, failure } = useTrace();
  const rows = useMemo(() => traceRows(entries, groups), [entries, groups]);
  const [, navigate] = useLocation();
  const entryId = useRoute('/trace/:id')[1]?.id;
  const correlation = useSearchParams()[0].get('correlation');
  // A gap has no address, yet the arrow keys must be able to pass it.
  const [gapKey, setGapKey] = useState<string>();
  const group = correlation ? findGroup(groups, correlation) : undefined;
  const activeKey = gapKey ?? entryId ?? (group && groupKey(group));

  function select(row: TraceRow): void {
    setGapKey(row.type === 'gap' ? row.key : undefined);
    // Walking the rows adds one step to the browser's history, not one a row.
    const options = { replace: activeKey !== undefined };
    if (row.type === 'entry') navigate(`/trace/${row.key}`, options);
    if (row.type === 'group')
      navigate(`/trace?correlation=${encodeURIComponent(row.group.identity?.value ?? '')}`, options);
  }
  function clear(): void {
    setGapKey(undefined);
    if (entryId || correlation) navigate('/trace');
  }
  useShortcut({ key: 'Escape' }, clear);

  const list = (
    <div className="pane">
      <div className="bar">
        <h1>Trace</h1>
        <span className="muted">{entries.length > 0 && plural(entries.length, 'entry', 'entries')}</span>
        {isLoaded && correlation && !group && (
          <>
            <span className="push muted truncate">
              No entry has the correlation <code>{correlation}</code>.
            </span>
            <Button onClick={clear}>Clear</Button>
          </>
        )}
      </div>
      <DiagnosticList diagnostics={failure ? [failure] : []} />
      {rows.length > 0 && (
        <TraceList rows={rows} activeKey={activeKey} follow={activeKey === undefined} onMove={select} />
      )}
      {isLoaded && rows.length === 0 && (
        <EmptyState icon={Activity} title="Nothing has happened yet">
          Run a route in <Link href="/">Application</Link>, and each of its steps appears here.
        </EmptyState>
      )}
    </div>
  );
  // A selected group shows its latest entry, which says how it ended.
  const entry = entryId ? entries.find(({ id }) => id === entryId) : group?.entries.at(-1);
  const detail = isLoaded && (entryId || entry) ? <TraceDetail entry={entry} onClose={clear} /> : undefined;
  return <Split name="trace" startSize="64%" start={list} end={detail} />;
}
