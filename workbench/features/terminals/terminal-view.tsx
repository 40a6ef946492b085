import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useConnection } from '../../shared/connection/connection.ts';
import { useStreaming } from '../../shared/connection/streaming.ts';
import { Notice } from '../../ui/blocks.tsx';
import { leaveKey, openScreen, type Screen } from './screen.ts';
import { rememberSession } from './use-sessions.ts';

interface TerminalViewProps {
  sessionId: string;
  takesFocus: boolean;
  onLeave: () => void;
}

export function TerminalView({ sessionId, takesFocus, onLeave }: TerminalViewProps): ReactNode {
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
