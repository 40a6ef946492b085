import { Activity, ScrollText, SearchX, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LogRecord } from '../../../client/browser.ts';
import { plural, type Tone, timeOfDay } from '../../../client/words.ts';
import { dataOf } from '../../shared/connection/connection.ts';
import { FeedPage, GapLine } from '../../shared/feed/feed-page.tsx';
import { type Gap, gapsIn, searchBy } from '../../shared/feed/rows.ts';
import { type FeedSource, useFeed } from '../../shared/feed/use-feed.ts';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState, Facts } from '../../ui/blocks.tsx';
import { useShortcut } from '../../ui/commands.ts';
import { VirtualList } from '../../ui/virtual-list.tsx';
import './logs-page.css';
import { correlationFacts, traceHref } from '../../shared/feed/correlation.ts';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { CodeView, JsonView } from '../../ui/code-view.tsx';

const levelTones: Record<LogRecord['level'], Tone> = {
  debug: 'neutral',
  info: 'neutral',
  warning: 'warning',
  error: 'danger',
};

function RecordFacts({ record }: { record: LogRecord }): ReactNode {
  const { summary, occurredAt, producer, context } = record;
  const { stack, ...details } = record.details;
  return (
    <div className="scroll">
      <div className="padded stack">
        <p className="prose">{summary}</p>
        <Facts facts={{ Time: timeOfDay(occurredAt), Producer: producer, ...correlationFacts(context) }} />
        {Object.keys(details).length > 0 && <JsonView value={details} />}
        {stack !== undefined && <CodeView text={typeof stack === 'string' ? stack : JSON.stringify(stack)} />}
      </div>
    </div>
  );
}

function LogDetail({ record, onClose }: { record: LogRecord | undefined; onClose: () => void }): ReactNode {
  const { correlationId, invocationId, mcpSessionId } = record?.context ?? {};
  const correlation = invocationId ?? correlationId ?? mcpSessionId;
  return (
    <section aria-label="Log record" className="pane">
      <div className="bar">
        {record && <h2 className="truncate">{`${record.producer}.${record.kind}`}</h2>}
        {record && <Badge tone={levelTones[record.level]}>{record.level}</Badge>}
        <span className="push" />
        {correlation && (
          <LinkButton icon={Activity} href={traceHref(correlation)}>
            Open in Trace
          </LinkButton>
        )}
        <IconButton icon={X} label="Close detail" onClick={onClose} />
      </div>
      {record ? (
        <RecordFacts record={record} />
      ) : (
        <EmptyState icon={SearchX} title="That record is not available">
          The log drops its oldest records, and starts empty when the server restarts. Choose another row.
        </EmptyState>
      )}
    </section>
  );
}

const logs: FeedSource<LogRecord> = {
  limit: 2048,
  async open(client, signal) {
    const { records, cursor: after } = (await dataOf(client.GET('/api/logs/replay', { signal }))).replay;
    return [records, client.stream('/api/logs/stream', { params: { query: { after } }, signal })];
  },
};

type LogRow = Gap | { type: 'record'; key: string; record: LogRecord };

const search = searchBy<LogRecord>(({ producer, kind, summary, context, details }) => [
  `${producer}.${kind}`,
  summary,
  context,
  details,
]);

function logRows(records: readonly LogRecord[], level: string, producer: string, query: string): LogRow[] {
  const gaps = new Map(gapsIn(records).map((gap) => [gap.last + 1, gap]));
  const isFound = search(query);
  const rows: LogRow[] = [];
  for (const record of records) {
    const gap = gaps.get(record.sequence);
    if (gap) rows.push(gap);
    if ((!level || record.level === level) && (!producer || record.producer === producer) && isFound(record))
      rows.push({ type: 'record', key: record.id, record });
  }
  return rows;
}

const producers: LogRecord['producer'][] = ['project', 'build', 'diagnostic', 'mcp', 'hook', 'eval'];
const filters = [
  { name: 'level', label: 'Level', values: Object.keys(levelTones) },
  { name: 'producer', label: 'Producer', values: producers },
];

function RecordLine({ record }: { record: LogRecord }): ReactNode {
  const { occurredAt, level, producer, kind, summary } = record;
  return (
    <div className="log-line">
      <time className="mono muted">{timeOfDay(occurredAt)}</time>
      <span className="small toned" data-tone={levelTones[level]}>
        {level}
      </span>
      <code className="truncate">{`${producer}.${kind}`}</code>
      <span className="truncate">{summary}</span>
    </div>
  );
}

export default function LogsPage(): ReactNode {
  const feed = useFeed(logs);
  const { items: records } = feed;
  const address = useAddress();
  const [level, producer, text] = [address.get('level'), address.get('producer'), address.get('q')];
  const rows = useMemo(() => logRows(records, level, producer, text), [records, level, producer, text]);
  const newest = rows.findLast(({ type }) => type === 'record')?.key;
  const activeKey = address.get('record') || undefined;
  const clear = (): void => address.set({ record: '' });
  useShortcut({ key: 'Escape' }, clear);

  const record = records.find(({ id }) => id === activeKey);
  const empty = (
    <EmptyState icon={ScrollText} title="Nothing has been logged yet">
      Save a source file, and its build appears here.
    </EmptyState>
  );
  return (
    <FeedPage
      name="logs"
      feed={feed}
      count={plural(records.length, 'record')}
      filters={filters}
      hasMatch={newest !== undefined}
      empty={empty}
      detail={activeKey && !activeKey.startsWith('gap:') && <LogDetail record={record} onClose={clear} />}
    >
      {rows.length > 0 && (
        <VirtualList
          key={JSON.stringify([level, producer, text])}
          label="Log records"
          rows={rows}
          activeKey={activeKey}
          followKey={activeKey === undefined && feed.waiting === undefined ? newest : undefined}
          onMove={({ key }) => address.set({ record: key })}
        >
          {(row) =>
            row.type === 'gap' ? <GapLine gap={row} one="record" /> : <RecordLine record={row.record} />
          }
        </VirtualList>
      )}
    </FeedPage>
  );
}
