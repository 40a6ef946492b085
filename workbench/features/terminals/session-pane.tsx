import { Activity, RotateCw, Square, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { HostSession, HostStep } from '../../../client/browser.ts';
import { latestOf, useConnection } from '../../shared/connection/connection.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { useStreaming } from '../../shared/connection/streaming.ts';
import { Failure, withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import { traceHref } from '../../shared/feed/correlation.ts';
import { Facts, Notice, State } from '../../ui/blocks.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { useStored } from '../../ui/stored.ts';
import { leaveKey, openScreen, type Screen } from './screen.ts';
import { rememberSession, sessionHref, useShowStarted } from './use-sessions.ts';

interface TerminalViewProps {
  sessionId: string;
  takesFocus: boolean;
  onLeave: () => void;
}

function TerminalView({ sessionId, takesFocus, onLeave }: TerminalViewProps): ReactNode {
  const connection = useConnection();
  const element = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Screen>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!element.current) return;
    const opened = openScreen(element.current, connection.client, sessionId, {
      onSession: (session) => rememberSession(connection, session),
      onFailure: setFailure,
    });
    setScreen(opened);
    return opened.dispose;
  }, [connection, sessionId]);
  useStreaming(screen, async (signal) => screen?.follow(signal));
  useEffect(() => {
    if (takesFocus) screen?.focus();
  }, [screen, takesFocus]);

  function onKeyDown(event: KeyboardEvent): void {
    // Every key is the host's, but a terminal has no use for Command.
    if (!event.metaKey) event.stopPropagation();
    if (event.key !== leaveKey) return;
    event.preventDefault();
    onLeave();
  }
  return (
    <section aria-label="Terminal" className="terminal-view" onKeyDown={onKeyDown}>
      <div ref={element} className="terminal-screen" />
      {failure && (
        <div role="alert" className="terminal-failure">
          <Notice tone="danger">{failure}</Notice>
        </div>
      )}
    </section>
  );
}

/** Nothing tells the server that a host has reloaded, so the reader says when the step is done. */
function StepNotice({ sessionId, step }: { sessionId: string; step: HostStep }): ReactNode {
  const [done, setDone] = useStored(`step-done:${sessionId}`);
  if (done === step.changedAt) return null;
  return (
    <div role="status" aria-label="Step to take" className="session-step">
      <Notice tone="warning">
        <span>The installed files changed after this session opened. {withCode(step.action)}</span>
        <Button onClick={() => setDone(step.changedAt)}>Dismiss</Button>
      </Notice>
    </div>
  );
}

export function SessionState({ session: { state, exitCode, signal } }: { session: HostSession }): ReactNode {
  if (state === 'running') return <State tone="success">Running</State>;
  if (state === 'terminated') return <State tone="neutral">Terminated</State>;
  return (
    <State tone={exitCode === 0 ? 'neutral' : 'danger'}>
      {signal ? `Ended by ${signal}` : `Exited with ${exitCode}`}
    </State>
  );
}

export function SessionPane({
  session,
  takesFocus,
}: {
  session: HostSession;
  takesFocus: boolean;
}): ReactNode {
  const { id, host, state, pid, cols, rows, restartOf, traceSessionId, authority, step } = session;
  const { api, queries } = useConnection();
  const params = { path: { sessionId: id } };
  const terminate = api.useMutation('post', '/api/sessions/{sessionId}/terminate');
  const restart = api.useMutation('post', '/api/sessions/{sessionId}/restart', useShowStarted());
  const remove = api.useMutation('delete', '/api/sessions/{sessionId}', {
    async onSuccess() {
      navigate('/sessions', { replace: true });
      await queries.invalidateQueries(api.queryOptions('get', '/api/sessions'));
    },
  });
  const { isPending, error } = latestOf(terminate, restart, remove);
  const bar = useRef<HTMLDivElement>(null);
  const isRunning = state === 'running';
  return (
    <div className="pane">
      <div className="bar" ref={bar}>
        <h2>{hostLabel(host)}</h2>
        <code className="muted truncate">{id}</code>
        <span className="push muted truncate">{leaveKey} leaves the terminal</span>
        <LinkButton icon={Activity} href={traceHref(traceSessionId ?? id)}>
          Show in Trace
        </LinkButton>
        <Button
          icon={RotateCw}
          aria-disabled={isPending}
          onClick={() => restart.mutate({ params, body: { cols, rows } })}
        >
          Restart
        </Button>
        <Button
          icon={isRunning ? Square : Trash2}
          aria-disabled={isPending}
          onClick={() => (isRunning ? terminate.mutate({ params, body: {} }) : remove.mutate({ params }))}
        >
          {isRunning ? 'Terminate' : 'Remove'}
        </Button>
      </div>
      <Failure of={error} />
      {isRunning && step && <StepNotice sessionId={id} step={step} />}
      <TerminalView
        sessionId={id}
        takesFocus={takesFocus}
        onLeave={() => bar.current?.querySelector('a')?.focus()}
      />
      <section aria-label="Authority" className="chrome small session-authority">
        <Facts
          facts={{ Project: <code>{authority.projectRoot}</code>, Install: <code>{authority.install}</code> }}
        />
        <Facts
          facts={{
            Epoch: <code>{authority.epochId}</code>,
            Replaces: restartOf && (
              <Link href={sessionHref(restartOf)} className="mono">
                {restartOf}
              </Link>
            ),
          }}
        />
        <Facts facts={{ State: <SessionState session={session} />, Process: pid && <code>{pid}</code> }} />
      </section>
    </div>
  );
}
