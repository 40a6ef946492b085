import { ScrollText } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LogRecord } from '../../../client/browser.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { FeedControls, NoMatch } from '../../shared/feed/feed-controls.tsx';
import { GapLine } from '../../shared/feed/gap-line.tsx';
import { type FeedSource, useFeed } from '../../shared/feed/use-feed.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatTime, plural } from '../../ui/format.ts';
import { useShortcut } from '../../ui/shortcut.ts';
import { Split } from '../../ui/split.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { LogDetail } from './log-detail.tsx';
import { levelTones, logRows } from './log-rows.ts';
import './logs-page.css';

const logs: FeedSource<LogRecord> = {
  limit: 2048,
  async *read(client, signal) {
    const { data: retained, error } = await client.GET('/api/logs/replay', { signal });
    if (error) return yield { failure: error.diagnostic };
    yield { items: retained.replay.records };
    const params = { query: { after: retained.replay.cursor } };
    for await (const { data, error } of client.stream('/api/logs/stream', { params, signal })) {
      if (error) yield { failure: error.diagnostic };
      else if (!('type' in data)) yield { items: [data] };
    }
  },
};

const producers: LogRecord['producer'][] = ['project', 'build', 'diagnostic', 'mcp', 'hook', 'eval'];
const choices = [
  { name: 'level', label: 'Level', values: Object.keys(levelTones) },
  { name: 'producer', label: 'Producer', values: producers },
];

function RecordLine({ record }: { record: LogRecord }): ReactNode {
  const { occurredAt, level, producer, kind, summary } = record;
  return (
    <div className="log-line">
      <time className="mono muted">{formatTime(occurredAt)}</time>
      <span data-tone={levelTones[level]}>{level}</span>
      <code className="truncate">{`${producer}.${kind}`}</code>
      <span className="truncate">{summary}</span>
    </div>
  );
}

export function LogsPage(): ReactNode {
  const feed = useFeed(logs);
  const { items: records, isLoaded, failure } = feed;
  const query = useQuery();
  const [level, producer, text] = [query.get('level'), query.get('producer'), query.get('q')];
  const rows = useMemo(() => logRows(records, level, producer, text), [records, level, producer, text]);
  const newest = rows.findLast(({ type }) => type === 'record')?.key;
  const activeKey = query.get('record') || undefined;
  const clear = (): void => query.set({ record: '' });
  useShortcut({ key: 'Escape' }, clear);

  const list = (
    <div className="pane">
      <div className="bar">
        <FeedControls choices={choices} feed={feed} count={plural(records.length, 'record')} />
      </div>
      <DiagnosticList diagnostics={failure ? [failure] : []} />
      {rows.length > 0 && (
        <VirtualList
          key={JSON.stringify([level, producer, text])}
          label="Log records"
          rows={rows}
          activeKey={activeKey}
          followKey={activeKey === undefined && feed.waiting === undefined ? newest : undefined}
          onMove={({ key }) => query.set({ record: key })}
        >
          {(row) =>
            row.type === 'gap' ? <GapLine gap={row} one="record" /> : <RecordLine record={row.record} />
          }
        </VirtualList>
      )}
      {records.length > 0 && !newest && <NoMatch choices={choices} />}
      {isLoaded && records.length === 0 && (
        <EmptyState icon={ScrollText} title="Nothing has been logged yet">
          Save a source file, and its build appears here.
        </EmptyState>
      )}
    </div>
  );
  const record = records.find(({ id }) => id === activeKey);
  const hasDetail = isLoaded && activeKey !== undefined && !activeKey.startsWith('gap:');
  const detail = hasDetail ? <LogDetail record={record} onClose={clear} /> : undefined;
  return <Split name="logs" startSize="64%" start={list} end={detail} />;
}
