import { AppWindow, Split, Unplug } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Diagnostic, WebAppOpened, WebAppRequest } from '../../../client/browser.ts';
import { answerOf, useConnection } from '../../shared/connection/connection.ts';
import { allTargets, hostLabel } from '../../shared/connection/server.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { EmptyState, Notice } from '../../ui/blocks.tsx';
import { Button } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { AppStage } from './app-stage.tsx';
import { type Ending, type HostedApp, hostApp, useAppState } from './hosted-app.ts';
import { useSurroundings } from './use-surroundings.ts';

interface Shown {
  app?: HostedApp;
  opened?: WebAppOpened;
  failure?: Diagnostic;
}

const closed = { icon: AppWindow, title: 'The App has closed' };
const lost = { icon: Unplug, title: 'The server has stopped' };

function Ended({ ending }: { ending: Ending }): ReactNode {
  return (
    <EmptyState {...(ending === 'lost' ? lost : closed)}>
      <div className="app-actions">
        <Button variant="primary" onClick={() => location.reload()}>
          Open it again
        </Button>
      </div>
    </EmptyState>
  );
}

/** A server that hosts start in several ways is refused with a link for each, which become buttons. */
function NotOpened({ failure }: { failure: Diagnostic }): ReactNode {
  const choices = allTargets().filter((target) => failure.message.includes(`?target=${target}`));
  if (choices.length === 0) return <Failure of={failure} />;
  return (
    <EmptyState icon={Split} title="Choose a launch">
      <p>{failure.message}</p>
      <div className="app-actions">
        {choices.map((target) => (
          <a key={target} className="button" data-variant="plain" href={`?target=${target}`}>
            {hostLabel(target)}
          </a>
        ))}
      </div>
    </EmptyState>
  );
}

interface CallPromptProps {
  opened: WebAppOpened;
  onApprove: () => void;
}

/** Asks before a page calls a tool that may change something. */
function CallPrompt({ opened: { preview, opening }, onApprove }: CallPromptProps): ReactNode {
  const { notice, input = {} } = opening;
  const [isApproved, setApproved] = useState(false);
  function approve(): void {
    setApproved(true);
    onApprove();
  }
  return (
    <section aria-label="Consent to the opening call">
      <Notice tone="warning">
        <div className="row app-prompt">
          <p>{notice}</p>
          <Button variant="primary" disabled={isApproved} onClick={approve}>
            Call {preview.toolName}
          </Button>
        </div>
        {Object.keys(input).length > 0 && <JsonView value={input} />}
      </Notice>
    </section>
  );
}

/** The page of `/web/<server>/<app>`, under `dev` and `serve-app` alike. */
export default function WebPage({ serverName, appName }: { serverName: string; appName: string }): ReactNode {
  const { client } = useConnection();
  const surroundings = useSurroundings();
  const [{ app, opened, failure }, setShown] = useState<Shown>({});
  const state = useAppState(app);
  const ending = state?.ending;
  const hasOpened = useRef(false);

  async function open(consent: Pick<WebAppRequest, 'onlyIfReadOnly' | 'approvedEpochId'>): Promise<void> {
    const target = new URLSearchParams(location.search).get('target') ?? undefined;
    const body = { ...consent, target, host: surroundings.hostIn('inline') };
    const params = { path: { serverName, appName } };
    const { data, failure } = await answerOf(
      client.POST('/api/web/{serverName}/{appName}', { params, body }),
    );
    setShown(data ? { app: hostApp(client, data.preview), opened: data } : { failure });
    app?.discard();
  }
  const openByItself = useEffectEvent(open);
  useEffect(() => {
    if (!hasOpened.current) void openByItself({});
    hasOpened.current = true;
  }, []);
  const reopens = ending === 'rebuilt' || ending === 'gone';
  useEffect(() => {
    if (reopens) void openByItself({ onlyIfReadOnly: true });
  }, [reopens]);

  function notice(): ReactNode {
    if (ending || !opened?.opening.notice) return undefined;
    if (opened.opening.call !== 'unapproved') return <Notice tone="warning">{opened.opening.notice}</Notice>;
    const { bindingId, epochId } = opened.preview;
    return (
      <CallPrompt key={bindingId} opened={opened} onApprove={() => void open({ approvedEpochId: epochId })} />
    );
  }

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
        notice={notice()}
        buildErrors={(!ending && state?.buildErrors) || []}
        isWithheld={opened?.opening.call === 'unapproved'}
      >
        {failure && <NotOpened failure={failure} />}
        {ending && !reopens && <Ended ending={ending} />}
      </AppStage>
    </main>
  );
}
