import { Play, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection } from '../../shared/connection/connection.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { useAddress } from '../../ui/address.ts';
import { EmptyState } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { SessionPane, SessionState } from './session-pane.tsx';
import { sessionHref, useLaunch } from './use-sessions.ts';
import './sessions-page.css';

/** Only the session on show has a stream, as a browser has few connections to spare. */
const polling = { staleTime: 0, refetchInterval: 2000 };

export default function SessionsPage(): ReactNode {
  const { data, error, isFetchedAfterMount } = useConnection().api.useQuery(
    'get',
    '/api/sessions',
    undefined,
    polling,
  );
  const launch = useLaunch();
  const wanted = useAddress().get('session');
  const sessions = data?.sessions.toReversed() ?? [];
  const shown = wanted ? sessions.find(({ id }) => id === wanted) : sessions[0];

  return (
    <div className="sessions">
      <aside aria-label="Host sessions" className="pane chrome">
        <div className="bar">
          <h1>Host sessions</h1>
        </div>
        <div className="stack padded">
          {data?.hosts.map(({ host, launchable, reason }) => (
            <div key={host} className="small sessions-launch">
              <Button
                icon={Play}
                disabled={!launchable}
                aria-describedby={reason && `reason-${host}`}
                onClick={() => launch.run(host)}
              >
                Launch {hostLabel(host)}
              </Button>
              {reason && (
                <p id={`reason-${host}`} className="muted">
                  {reason}
                </p>
              )}
            </div>
          ))}
        </div>
        <div role="alert">
          <Failure of={launch.failure ?? error} />
        </div>
        <nav aria-label="Sessions" className="scroll">
          {sessions.map((session) => (
            <Link key={session.id} href={sessionHref(session.id)} aria-current={session === shown}>
              <strong>{hostLabel(session.host)}</strong>
              <SessionState session={session} />
              <span className="truncate">
                {new Date(session.startedAt).toLocaleTimeString()} {session.prompt}
              </span>
            </Link>
          ))}
        </nav>
      </aside>
      {shown && <SessionPane key={shown.id} session={shown} takesFocus={wanted !== ''} />}
      {!shown && isFetchedAfterMount && (
        <EmptyState icon={SquareTerminal} title={wanted ? 'There is no such session' : 'No sessions yet'}>
          {wanted && 'Sessions end with the server that started them. '}
          Launch a host to try the plugin in it. Its hooks and tool calls appear in Trace.
        </EmptyState>
      )}
    </div>
  );
}
