import { Activity, RotateCw, Square, Trash2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import type { HostSession } from '../../../client/browser.ts';
import { hostLabels } from '../../shared/connection/hosts.ts';
import { DiagnosticList } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Facts } from '../../ui/facts.tsx';
import { leaveKey } from './screen.ts';
import { SessionState } from './session-state.tsx';
import { StepNotice } from './step-notice.tsx';
import { TerminalView } from './terminal-view.tsx';
import { sessionHref, useControls } from './use-sessions.ts';

export function SessionPane({
  session,
  takesFocus,
}: {
  session: HostSession;
  takesFocus: boolean;
}): ReactNode {
  const { id, host, state, pid, restartOf, traceSessionId, authority, step } = session;
  const { terminate, restart, remove, isPending, failure } = useControls(session);
  const bar = useRef<HTMLDivElement>(null);
  const isRunning = state === 'running';
  return (
    <div className="pane">
      <div className="bar" ref={bar}>
        <h2>{hostLabels[host]}</h2>
        <code className="muted truncate">{id}</code>
        <span className="push muted truncate">{leaveKey} leaves the terminal</span>
        <LinkButton icon={Activity} href={`/trace?correlation=${encodeURIComponent(traceSessionId ?? id)}`}>
          Show in Trace
        </LinkButton>
        <Button icon={RotateCw} aria-disabled={isPending} onClick={restart}>
          Restart
        </Button>
        <Button
          icon={isRunning ? Square : Trash2}
          aria-disabled={isPending}
          onClick={isRunning ? terminate : remove}
        >
          {isRunning ? 'Terminate' : 'Remove'}
        </Button>
      </div>
      <DiagnosticList diagnostics={failure ? [failure] : []} />
      {isRunning && step && <StepNotice sessionId={id} step={step} />}
      <TerminalView
        sessionId={id}
        takesFocus={takesFocus}
        onLeave={() => bar.current?.querySelector('a')?.focus()}
      />
      <section aria-label="Authority" className="session-authority">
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
