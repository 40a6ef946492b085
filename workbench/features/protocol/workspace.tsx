import { SearchX } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { McpSession } from '../../../client/browser.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { Split } from '../../ui/split.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { ItemPane } from './item-pane.tsx';
import { itemsOf } from './items.ts';
import { QuestionCard } from './question-card.tsx';
import { ServerPane } from './server-pane.tsx';
import { TasksPane } from './tasks-pane.tsx';
import { useCatalog } from './use-catalog.ts';
import type { Live } from './use-session.ts';
import { WirePane } from './wire-pane.tsx';

const fixedRows = [
  { key: 'server', name: 'Server', kind: '' },
  { key: 'tasks', name: 'Tasks', kind: '' },
];

export function Workspace({ live, session }: { live: Live; session: McpSession }): ReactNode {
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
