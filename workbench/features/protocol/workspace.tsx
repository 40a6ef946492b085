import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { McpCatalog, McpSession } from '../../../client/browser.ts';
import { type Answer, answerOf } from '../../shared/connection/answers.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Split } from '../../ui/split.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { ItemPane } from './item-pane.tsx';
import { itemsOf } from './items.ts';
import { QuestionCard } from './question-card.tsx';
import { ServerPane } from './server-pane.tsx';
import { TasksPane } from './tasks-pane.tsx';
import type { Live, SessionProps } from './use-session.ts';
import { WirePane } from './wire-pane.tsx';

/**
 * Lists when the server opens, and when it says that a list has changed. It is not a query, since every
 * build repeats those, and an MCP session stays on its own build.
 */
function useCatalog({ params, feed }: Live, { connection }: McpSession): Answer<McpCatalog> {
  const { client } = useConnection();
  const [catalog, setCatalog] = useState<Answer<McpCatalog>>({});
  const changed = feed.items.findLast(
    (entry) => entry.kind === 'frame' && String(entry.message.method).endsWith('/list_changed'),
  );
  const version = connection.state === 'open' && `after ${changed?.sequence}`;
  useEffect(() => {
    if (!version) return;
    let isLatest = true;
    void answerOf(client.GET('/api/mcp/sessions/{sessionId}/catalog', { params })).then(
      (answer) => isLatest && setCatalog(({ data }) => ({ data, ...answer })),
    );
    return () => {
      isLatest = false;
    };
  }, [client, params, version]);
  return catalog;
}

const fixedRows = [
  { key: 'server', name: 'Server', kind: '' },
  { key: 'tasks', name: 'Tasks', kind: '' },
];

export function Workspace({ live, session }: SessionProps): ReactNode {
  const address = useAddress();
  const [filter, setFilter] = useState('');
  const { data, failure } = useCatalog(live, session);
  const items = useMemo(() => (data ? itemsOf(data) : []), [data]);
  const key = address.get('item') || 'server';
  const item = items.find((each) => each.key === key);
  const matching = items.filter(({ kind, name }) =>
    `${kind} ${name}`.toLowerCase().includes(filter.toLowerCase()),
  );

  const catalog = (
    <div className="pane chrome">
      <div className="bar">
        <SearchBox label="Filter the catalog" placeholder="Filter" value={filter} onChange={setFilter} />
      </div>
      <VirtualList
        label="Catalog"
        rows={[...fixedRows, ...matching]}
        activeKey={key}
        onMove={(row) => address.set({ item: row.key })}
      >
        {({ name, kind }) => (
          <>
            <span className="truncate">{name}</span>
            <span className="push muted">{kind}</span>
          </>
        )}
      </VirtualList>
    </div>
  );
  const request = (
    <div className="pane">
      <Failure of={failure} />
      {session.questions.slice(0, 1).map((question) => (
        <QuestionCard key={question.id} live={live} question={question} />
      ))}
      {key === 'server' && <ServerPane live={live} session={session} />}
      {key === 'tasks' && <TasksPane live={live} />}
      {item && <ItemPane key={key} live={live} session={session} item={item} />}
      {data && !item && key.includes(':') && (
        <EmptyState icon={SearchX} title="The server does not list that">
          Choose from its catalog.
        </EmptyState>
      )}
    </div>
  );
  const wire = <WirePane entries={live.feed.items} />;
  return (
    <Split
      name="catalog"
      startSize={260}
      start={catalog}
      end={<Split name="request" startSize="52%" start={request} end={wire} />}
    />
  );
}
