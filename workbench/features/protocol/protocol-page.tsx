import { Activity, ChevronLeft, RotateCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { McpConnection } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useStatus } from '../../shared/connection/project.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { FailedBuild, useBuildErrors } from '../../shared/diagnostics/failed-build.tsx';
import { traceHref } from '../../shared/feed/correlation.ts';
import { useAddress } from '../../ui/address.ts';
import { Badge, State } from '../../ui/badge.tsx';
import { Notice } from '../../ui/blocks.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { protocolPath, revisions, SessionList, useOpen } from './session-list.tsx';
import { type SessionProps, useSession } from './use-session.ts';
import { Workspace } from './workspace.tsx';
import './protocol-page.css';
import { navigate } from 'wouter/use-browser-location';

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
