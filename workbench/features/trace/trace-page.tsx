import { Activity, ArrowUpRight, SearchX, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { TraceEntry } from '../../../client/browser.ts';
import { duration, plural, timeOfDay } from '../../../client/words.ts';
import { correlationFacts } from '../../shared/feed/correlation.ts';
import { FeedPage } from '../../shared/feed/feed-page.tsx';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState, Facts, Notice } from '../../ui/blocks.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { useShortcut } from '../../ui/commands.ts';
import { findGroup, hasValue, type TraceGroup } from './groups.ts';
import { entryFilter, groupKey, newestKey, type TraceRow, traceRows } from './rows.ts';
import { TraceList } from './trace-list.tsx';
import { useTrace } from './use-trace.ts';
import { entryTone, verdictOf } from './verdict.ts';

interface Place {
  entryId?: string;
  correlation?: string;
}

interface Selection extends Place {
  activeKey?: string;
  /** For a group or a step, its latest entry, which says how it ended. */
  entry?: TraceEntry;
  select(row: TraceRow): void;
  clear(): void;
}

function placeOfRow(row: TraceRow, groups: readonly TraceGroup[]): Place {
  if (row.type === 'gap') return {};
  if (row.type === 'entry') return { entryId: row.key };
  const { identity, entries } = row.type === 'group' ? row.group : row.step;
  // Each MCP session numbers its requests anew, so a link with that number would come to show another.
  const isNamed =
    row.type === 'group' &&
    identity &&
    identity.value !== entries[0].correlation.mcpRequestId &&
    findGroup(groups, identity.value) === row.group;
  return isNamed ? { correlation: identity.value } : { entryId: entries.at(-1)?.id };
}

/** The selected row, which lives in the address beside the filters. */
function useSelection(entries: readonly TraceEntry[], groups: readonly TraceGroup[]): Selection {
  const address = useAddress();
  const entryId = useRoute('/trace/:id')[1]?.id;
  const correlation = address.get('correlation') || undefined;
  // Gaps and steps have no address of their own, yet the arrow keys must be able to pass them.
  const [cursor, setCursor] = useState<Place & { key: string }>();
  const isCurrent = cursor?.entryId === entryId && cursor?.correlation === correlation;
  const group = correlation ? findGroup(groups, correlation) : undefined;
  const activeKey = (isCurrent ? cursor?.key : undefined) ?? entryId ?? (group && groupKey(group));

  function go(to: Place, replace: boolean): void {
    const path = to.entryId ? `/trace/${to.entryId}` : '/trace';
    navigate(address.at(path, { correlation: to.correlation }), { replace });
  }
  return {
    entryId,
    correlation,
    activeKey,
    entry: entryId
      ? entries.find(({ id }) => id === entryId)
      : group?.entries.findLast((entry) => hasValue(entry, correlation ?? '')),
    select(row) {
      const to = placeOfRow(row, groups);
      setCursor(to.correlation ? undefined : { ...to, key: row.key });
      // Walking the rows adds one step to the browser's history, not one a row.
      go(to, activeKey !== undefined);
    },
    clear() {
      setCursor(undefined);
      if (entryId || correlation) go({}, false);
    },
  };
}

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
const filters = [
  { name: 'source', label: 'Source', values: sources },
  { name: 'status', label: 'Status', values: statuses },
];

function EntryFacts({ entry }: { entry: TraceEntry }): ReactNode {
  const { summary, occurredAt, source, durationMs, details } = entry;
  const { status, outcome } = verdictOf(entry) ?? {};

  return (
    <div className="scroll">
      <div className="padded stack">
        <p>{summary}</p>
        <Facts
          facts={{
            Time: timeOfDay(occurredAt),
            Source: source,
            Status: status?.label,
            Outcome: outcome?.label,
            Duration: durationMs === undefined ? undefined : duration(durationMs),
            ...correlationFacts(entry.correlation),
          }}
        />
        {details && <JsonView value={details} />}
      </div>
    </div>
  );
}

function TraceDetail({ entry, onClose }: { entry: TraceEntry | undefined; onClose: () => void }): ReactNode {
  const href = entry?.href?.match(/^\/(?![/\\]).*/)?.[0];
  return (
    <section aria-label="Trace entry" className="pane">
      <div className="bar">
        {entry && <h2 className="truncate">{entry.kind}</h2>}
        {entry?.status && <Badge tone={entryTone(entry)}>{entry.status}</Badge>}
        <span className="push" />
        {href && (
          <LinkButton icon={ArrowUpRight} href={href}>
            {href.startsWith('/routes/') ? 'Open route' : 'Open record'}
          </LinkButton>
        )}
        <IconButton icon={X} label="Close detail" onClick={onClose} />
      </div>
      {entry ? (
        <EntryFacts entry={entry} />
      ) : (
        <EmptyState icon={SearchX} title="That entry is not available">
          Trace drops its oldest entries, and starts empty when the server restarts. Choose another row.
        </EmptyState>
      )}
    </section>
  );
}

export default function TracePage(): ReactNode {
  const trace = useTrace();
  const { items: entries, groups, isLoaded } = trace;
  const { entryId, correlation, activeKey, entry, select, clear } = useSelection(entries, groups);
  useShortcut({ key: 'Escape' }, clear);
  const address = useAddress();
  const [source, status, text] = [address.get('source'), address.get('status'), address.get('q')];
  const [unfolded, setUnfolded] = useState<ReadonlyMap<string, boolean>>(new Map());
  const rows = useMemo(
    () => traceRows(entries, groups, { filter: entryFilter(source, status, text), unfolded, activeKey }),
    [entries, groups, source, status, text, unfolded, activeKey],
  );
  const newest = newestKey(rows);

  function unfold(row: TraceRow, isOpen: boolean): void {
    if (row.type === 'step') setUnfolded(new Map(unfolded).set(row.key, isOpen));
  }

  const empty = (
    <EmptyState icon={Activity} title="Nothing has happened yet">
      Run a route in <Link href="/">Application</Link>, and each of its steps appears here.
    </EmptyState>
  );
  return (
    <FeedPage
      name="trace"
      title="Trace"
      feed={trace}
      count={plural(entries.length, 'entry', 'entries')}
      filters={filters}
      hasMatch={newest !== undefined}
      empty={empty}
      detail={(entryId || entry) && <TraceDetail entry={entry} onClose={clear} />}
    >
      {isLoaded && correlation && !entry && (
        <Notice tone="warning">
          No entry has the correlation <code>{correlation}</code>. Trace drops its oldest entries, and starts
          empty when the server restarts.
        </Notice>
      )}
      {rows.length > 0 && (
        <TraceList
          // Each filter is a new list, which starts at its newest row.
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
    </FeedPage>
  );
}
