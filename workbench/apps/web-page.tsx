import { AppWindow, Hammer, Split, Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Diagnostic, WebAppOpened } from '../../client/browser.ts';
import { hostLabels } from '../application/hosts.ts';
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

const closed = { icon: AppWindow, title: 'The App has closed' };
const endings: Partial<Record<Ending, typeof closed>> = {
  lost: { icon: Unplug, title: 'The server has stopped' },
  rebuilt: { icon: Hammer, title: 'A new build was published' },
};

function Ended({ ending, riskyTool }: { ending: Ending; riskyTool: string | undefined }): ReactNode {
  return (
    <EmptyState {...(endings[ending] ?? closed)}>
      {riskyTool && ending !== 'requested' && (
        <p>Opening it may call {riskyTool} again, which may change something.</p>
      )}
      <div className="app-actions">
        <Button variant="primary" onClick={() => location.reload()}>
          Open it again
        </Button>
      </div>
    </EmptyState>
  );
}

function Refused({ failure }: { failure: Diagnostic }): ReactNode {
  const choices = Object.entries(hostLabels).filter(([target]) =>
    failure.message.includes(`?target=${target}`),
  );
  if (choices.length === 0) return <DiagnosticList diagnostics={[failure]} />;
  return (
    <EmptyState icon={Split} title="Choose a launch">
      <p>{failure.message}</p>
      <div className="app-actions">
        {choices.map(([target, label]) => (
          <a key={target} className="button" data-variant="plain" href={`?target=${target}`}>
            {label}
          </a>
        ))}
      </div>
    </EmptyState>
  );
}

/** The page of `/web/<server>/<app>`, under `dev` and `serve-app` alike. */
export default function WebPage({ serverName, appName }: { serverName: string; appName: string }): ReactNode {
  const { client } = useConnection();
  const surroundings = useSurroundings();
  const [{ app, opening, failure }, setShown] = useState<Shown>({});
  const state = useAppState(app);
  const ending = state?.ending;
  const hasOpened = useRef(false);

  const open = useEffectEvent(async (onlyIfReadOnly: boolean): Promise<void> => {
    const target = new URLSearchParams(location.search).get('target') ?? undefined;
    const host = surroundings.hostIn('inline');
    const params = { path: { serverName, appName } };
    const { data, failure } = await answerOf(
      client.POST('/api/web/{serverName}/{appName}', { params, body: { target, host, onlyIfReadOnly } }),
    );
    if (data) setShown({ app: hostApp(client, data.preview), opening: data.opening });
    else setShown(failure?.code === 'AB8283' ? { app } : { failure });
  });
  useEffect(() => {
    if (!hasOpened.current) void open(false);
    hasOpened.current = true;
  }, []);
  const reopens = opening?.readOnly === true && (ending === 'rebuilt' || ending === 'gone');
  useEffect(() => {
    // The new build may have taken the hint from the tool.
    if (reopens) void open(true);
  }, [reopens]);

  const title = (
    <>
      <AppWindow className="muted" />
      <span className="muted">{serverName} /</span>
      <h1 className="truncate web-title">{appName}</h1>
    </>
  );
  return (
    <main className="pane">
      <title>{`${appName} · ${serverName}`}</title>
      <AppStage
        app={app}
        surroundings={surroundings}
        title={title}
        notice={!ending && opening?.notice && <Notice tone="warning">{opening.notice}</Notice>}
      >
        {failure && <Refused failure={failure} />}
        {ending && !reopens && (
          <Ended ending={ending} riskyTool={opening?.readOnly ? undefined : app?.preview.toolName} />
        )}
      </AppStage>
    </main>
  );
}
