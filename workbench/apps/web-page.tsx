import { AppWindow, Hammer, Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Diagnostic, WebAppOpened } from '../../client/browser.ts';
import { useConnection } from '../connection/connection.ts';
import { DiagnosticList } from '../problems/diagnostic-list.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Notice } from '../ui/notice.tsx';
import { answerOf } from './answer.ts';
import { AppStage } from './app-stage.tsx';
import { type Ending, type HostedApp, hostApp } from './hosted-app.ts';
import { useAppState } from './use-app-state.ts';
import { useSurroundings } from './use-surroundings.ts';

interface Shown {
  app?: HostedApp;
  opening?: WebAppOpened['opening'];
  failure?: Diagnostic;
}

function Ended({ ending, warning }: { ending: Ending; warning: string | undefined }): ReactNode {
  const { icon, title } =
    ending === 'lost'
      ? { icon: Unplug, title: 'The server has stopped' }
      : ending === 'rebuilt'
        ? { icon: Hammer, title: 'A new build was published' }
        : { icon: AppWindow, title: 'The App has closed' };
  return (
    <EmptyState icon={icon} title={title}>
      {warning && <p>{warning}</p>}
      <div className="app-again">
        <Button variant="primary" onClick={() => location.reload()}>
          Open it again
        </Button>
      </div>
    </EmptyState>
  );
}

/** The page of `/web/<server>/<app>`, under `dev` and `serve-app` alike. */
export default function WebPage({ serverName, appName }: { serverName: string; appName: string }): ReactNode {
  const { client } = useConnection();
  const surroundings = useSurroundings();
  const [{ app, opening, failure }, setShown] = useState<Shown>({});
  const ending = useAppState(app)?.ending;
  const hasOpened = useRef(false);

  const open = useEffectEvent(async (): Promise<void> => {
    const target = new URLSearchParams(location.search).get('target') ?? undefined;
    const { data, failure } = await answerOf(
      client.POST('/api/web/{serverName}/{appName}', {
        params: { path: { serverName, appName } },
        body: { target, host: surroundings.hostIn('inline') },
      }),
    );
    setShown(data ? { app: hostApp(client, data.preview), opening: data.opening } : { failure });
  });
  useEffect(() => {
    if (!hasOpened.current) void open();
    hasOpened.current = true;
  }, []);
  const reopens = opening?.readOnly === true && (ending === 'rebuilt' || ending === 'gone');
  useEffect(() => {
    if (reopens) void open();
  }, [reopens]);

  const title = (
    <>
      <AppWindow className="muted" />
      <span className="muted">{serverName} /</span>
      <h1 className="truncate web-title">{appName}</h1>
    </>
  );
  const warning =
    opening?.readOnly || ending === 'requested'
      ? undefined
      : `Opening it may call ${app?.preview.toolName} again, which may change something.`;
  return (
    <main className="pane">
      <title>{`${appName} · ${serverName}`}</title>
      <AppStage
        app={app}
        surroundings={surroundings}
        title={title}
        notice={!ending && opening?.notice && <Notice tone="warning">{opening.notice}</Notice>}
      >
        <DiagnosticList diagnostics={failure ? [failure] : []} />
        {ending && !reopens && <Ended ending={ending} warning={warning} />}
      </AppStage>
    </main>
  );
}
