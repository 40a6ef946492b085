import { CircleStop, Maximize2, Minimize2, Moon, PanelBottomOpen, ShieldAlert, Sun } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { outcomes } from '../../../client/words.ts';
import { DiagnosticList, FailedBuild } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Badge, ScrollArea, State } from '../../ui/blocks.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Segments } from '../../ui/select.tsx';
import { AppDetails } from './app-details.tsx';
import { ConsentDialog } from './consent-dialog.tsx';
import { type AppState, type HostedApp, useAppState } from './hosted-app.ts';
import { SandboxFrame } from './sandbox-frame.tsx';
import { type Surroundings, widths } from './use-surroundings.ts';
import './app-stage.css';

export function isCalling(app: HostedApp | undefined, state: AppState | undefined): boolean {
  return app?.preview.toolName !== undefined && !state?.outcome && !state?.ending;
}

interface AppStatusProps {
  app: HostedApp;
  state: AppState;
  /** The page held the call back, which the App is told as a cancellation. */
  isWithheld?: boolean;
}

/** The call and the App's handshake are shown apart, since either may end first. */
function AppStatus({ app, state, isWithheld }: AppStatusProps): ReactNode {
  const { outcome, lifecycle, diagnostics } = state;
  const hasFailed = diagnostics.some(({ severity }) => severity === 'error');
  const isError = outcome?.status === 'result' && outcome.result.isError === true;
  return (
    <>
      {isCalling(app, state) && <State tone="accent">Running</State>}
      {outcome?.status === 'cancelled' && (
        <State tone="neutral">{isWithheld ? 'Not called' : 'Cancelled'}</State>
      )}
      {isError && <State tone="danger">{outcomes['represented-error'].label}</State>}
      {outcome?.status === 'result' && !isError && (
        <State tone={hasFailed ? 'neutral' : 'success'}>Completed</State>
      )}
      {hasFailed && <Badge tone="danger">App failed</Badge>}
      {!hasFailed && lifecycle === 'initialized' && <Badge tone="success">App connected</Badge>}
      {!hasFailed && lifecycle === 'created' && (
        <span title="The App has not finished ui/initialize. It gets its input and result after that.">
          <Badge>No handshake yet</Badge>
        </span>
      )}
    </>
  );
}

const sizes = [...widths.keys()].map((label) => ({ label }));

interface AppStageProps {
  app: HostedApp | undefined;
  /** The App before it, which needs its frame to tear down. */
  leaving?: HostedApp;
  surroundings: Surroundings;
  /** Shown first in the bar. */
  title?: ReactNode;
  /** Shown after the status. */
  badges?: ReactNode;
  notice?: ReactNode;
  /** Those of the newest build, while the App is of an earlier one. */
  buildErrors: readonly Diagnostic[];
  isWithheld?: boolean;
  /** Present while an App is being opened. It gives that up. */
  onAbort?: () => void;
  showsDetails?: boolean;
  /** Fills the stage while no App does. */
  children: ReactNode;
}

/** An App with all that a host puts around it. The Workbench, `/web` and `serve-app` show this same one. */
export function AppStage(props: AppStageProps): ReactNode {
  const { app, leaving, surroundings, title, badges, notice, buildErrors, isWithheld, onAbort, children } =
    props;
  const { scheme, setScheme, size, setSize, room, hostIn } = surroundings;
  const state = useAppState(app);
  const [tab, setTab] = useState(props.showsDetails ? 'bridge' : undefined);
  const isLive = state !== undefined && !state.ending;
  const mode = isLive ? state.displayMode : 'inline';
  useEffect(() => app?.setHost(hostIn(mode)), [app, hostIn, mode]);
  const [challenge, ...behind] = state?.challenges ?? [];
  const blocked = state?.violations.length ?? 0;
  const cancel = onAbort ?? (isCalling(app, state) ? app?.cancelCall : undefined);
  const isFull = mode === 'fullscreen';
  const other = scheme === 'dark' ? 'light' : 'dark';
  return (
    <section aria-label="App preview" className="pane app-stage" data-mode={mode}>
      <div className="bar wrap app-bar">
        {title}
        <output aria-label="App status" className="row small">
          {app && state && !onAbort && <AppStatus app={app} state={state} isWithheld={isWithheld} />}
          {onAbort && <span className="muted">Opening…</span>}
          {badges}
        </output>
        {cancel && (
          <Button icon={CircleStop} shortcut={{ key: '.', mod: true }} onClick={cancel}>
            Cancel call
          </Button>
        )}
        {blocked > 0 && (
          <Button variant="quiet" icon={ShieldAlert} data-blocked onClick={() => setTab('policy')}>
            {blocked} blocked
          </Button>
        )}
        <div className="row app-switches">
          <Segments label="Size" segments={sizes} selected={size} onSelect={setSize} />
          <IconButton
            icon={scheme === 'dark' ? Moon : Sun}
            label={`Show the App in the ${other} theme`}
            onClick={() => setScheme(other)}
          />
          <IconButton
            icon={isFull ? Minimize2 : Maximize2}
            label={isFull ? 'Leave full screen' : 'Full screen'}
            disabled={!isLive}
            onClick={() => app?.setDisplayMode(isFull ? 'inline' : 'fullscreen')}
          />
          {!tab && (
            <IconButton
              icon={PanelBottomOpen}
              label="Show the details"
              disabled={!app}
              onClick={() => setTab('bridge')}
            />
          )}
        </div>
      </div>
      {(notice || buildErrors.length > 0) && (
        <div className="strip app-notice stack">
          <FailedBuild errors={buildErrors} />
          {notice}
        </div>
      )}
      {isLive && state.diagnostics.length > 0 && (
        <ScrollArea aria-label="Problems of the App" className="app-problems">
          <DiagnosticList diagnostics={state.diagnostics} />
        </ScrollArea>
      )}
      <div className="app-backdrop" data-theme={isLive ? scheme : undefined} data-live={isLive}>
        <div ref={room} className="app-room" style={{ maxWidth: widths.get(size) }}>
          <div
            className="app-card"
            hidden={!isLive}
            data-border={app?.preview.prefersBorder !== false}
            style={{ height: isFull ? undefined : state?.height }}
          >
            {[leaving, app].map(
              (each) =>
                each && <SandboxFrame key={each.preview.bindingId} app={each} hidden={each !== app} />,
            )}
          </div>
        </div>
        {!isLive && <div className="pane app-absence">{children}</div>}
      </div>
      {app && state && tab && <AppDetails app={app} state={state} tab={tab} onSelect={setTab} />}
      {app && challenge && (
        <ConsentDialog key={challenge.id} app={app} challenge={challenge} behind={behind.length} />
      )}
    </section>
  );
}
