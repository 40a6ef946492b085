import { Activity, ChevronLeft, RotateCw, SearchX, Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { McpCatalog, McpConnection, McpSession } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';
import { type Answer, answerOf, useConnection } from '../../shared/connection/connection.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { FailedBuild, Failure, useBuildErrors } from '../../shared/diagnostics/diagnostic-list.tsx';
import { traceHref } from '../../shared/feed/correlation.ts';
import { useAddress } from '../../ui/address.ts';
import { Badge, EmptyState, Notice, State } from '../../ui/blocks.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { protocolPath, revisions, SessionList, useOpen } from './session-list.tsx';
import { type Live, type SessionProps, useSession } from './use-session.ts';
import './protocol-page.css';
import { navigate } from 'wouter/use-browser-location';
import { SearchBox } from '../../ui/search-box.tsx';
import { Split } from '../../ui/split.tsx';
import { VirtualList } from '../../ui/virtual-list.tsx';
import { ItemPane } from './item-pane.tsx';
import { itemsOf } from './items.ts';
import { QuestionCard } from './question-card.tsx';
import { ServerPane } from './server-pane.tsx';
import { TasksPane } from './tasks-pane.tsx';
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

function Workspace({ live, session }: SessionProps): ReactNode {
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

const tones: Record<McpConnection['state'], Tone> = {
  connecting: 'accent',
  open: 'success',
  ended: 'danger',
  closed: 'neutral',
};

function SessionBar({ live: { params }, session }: SessionProps): ReactNode {
  const { id, binding, connection, revision, timeoutMs } = session;
  const { serverName, target, epochId } = binding;
  const { api } = useConnection();
  const restart = api.useMutation('post', '/api/mcp/sessions/{sessionId}/restart');
  const close = api.useMutation('delete', '/api/mcp/sessions/{sessionId}');
  const opener = useOpen();
  const artifact = useStatus()?.artifact;
  const isOld = artifact !== undefined && 'activeEpoch' in artifact && artifact.activeEpoch?.id !== epochId;
  const isClosed = connection.state === 'closed';
  function reopen(): void {
    opener.open({ serverName, target, revision, timeoutMs }, () => isClosed || close.mutate({ params }));
  }
  return (
    <>
      <div className="bar">
        <LinkButton href={protocolPath} icon={ChevronLeft}>
          Servers
        </LinkButton>
        <h1 className="truncate">{serverName}</h1>
        <State tone={tones[connection.state]}>{connection.reason ?? connection.state}</State>
        {connection.protocolVersion && <Badge>{connection.protocolVersion}</Badge>}
        {(isOld || isClosed) && (
          <Button
            title={isOld ? 'This session is on an older build' : undefined}
            disabled={opener.isPending}
            onClick={reopen}
          >
            {isOld ? 'Move to the new build' : 'Connect again'}
          </Button>
        )}
        <span className="push" />
        <LinkButton href={traceHref(id)} icon={Activity}>
          Open in Trace
        </LinkButton>
        {!isClosed && (
          <>
            <Select
              aria-label="Protocol revision"
              options={revisions}
              value={revision}
              onChange={(next) => restart.mutate({ params, body: { revision: next } })}
            />
            <Button icon={RotateCw} onClick={() => restart.mutate({ params, body: {} })}>
              Restart
            </Button>
            <Button
              icon={Unplug}
              onClick={() => close.mutate({ params }, { onSettled: () => navigate(protocolPath) })}
            >
              Close
            </Button>
          </>
        )}
      </div>
      <Failure of={restart.error ?? opener.error} />
    </>
  );
}

function SessionPage({ id }: { id: string }): ReactNode {
  const live = useSession(id);
  const { session, feed } = live;
  if (feed.failure) {
    const notice = (
      <Notice tone="warning">
        <p>
          That session has closed, or was a host’s, whose frames are not kept.{' '}
          <Link href={traceHref(id)}>Find it in Trace</Link>
        </p>
      </Notice>
    );
    return <SessionList notice={notice} />;
  }
  if (!session || !feed.isLoaded) return null;
  return (
    <>
      <SessionBar live={live} session={session} />
      <Workspace live={live} session={session} />
    </>
  );
}

export default function ProtocolPage(): ReactNode {
  const id = useAddress().get('session');
  const errors = useBuildErrors();
  return (
    <div className="pane">
      <FailedBuild errors={errors} />
      {id ? <SessionPage key={id} id={id} /> : <SessionList />}
    </div>
  );
}
