import { type ReactNode, useEffect, useRef } from 'react';
import { useStreaming } from '../../shared/connection/streaming.ts';
import { type HostedApp, useAppState } from './hosted-app.ts';

const reminderMs = 20_000;

/** The proxy on the sandbox origin, and the pipe between it and the server. */
export function SandboxFrame({ app, hidden }: { app: HostedApp; hidden: boolean }): ReactNode {
  const element = useRef<HTMLIFrameElement>(null);
  const frame = useAppState(app)?.frame;
  useStreaming(app, (signal) =>
    app.follow((message, origin) => element.current?.contentWindow?.postMessage(message, origin), signal),
  );
  useEffect(() => {
    const stop = new AbortController();
    function onMessage({ source, origin, data }: MessageEvent): void {
      // The App itself can post to this window too, past the proxy.
      if (source && source === element.current?.contentWindow && origin === app.state().frame?.origin)
        app.receive(data);
    }
    window.addEventListener('message', onMessage, { signal: stop.signal });
    window.addEventListener('pagehide', app.discard, { signal: stop.signal });
    // A hidden tab follows no stream, and the server would take it for closed.
    const reminder = setInterval(() => document.hidden && app.setHost({}), reminderMs);
    return () => {
      stop.abort();
      clearInterval(reminder);
    };
  }, [app]);
  if (!frame) return null;
  return (
    <iframe
      ref={element}
      title={hidden ? 'Closing App' : 'App'}
      hidden={hidden}
      src={frame.url}
      allow={frame.allow}
      sandbox="allow-scripts allow-same-origin allow-forms"
      referrerPolicy="no-referrer"
    />
  );
}
