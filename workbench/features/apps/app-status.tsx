import type { ReactNode } from 'react';
import { outcomes } from '../../../client/words.ts';
import { Badge, State } from '../../ui/badge.tsx';
import type { AppState, HostedApp } from './hosted-app.ts';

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
export function AppStatus({ app, state, isWithheld }: AppStatusProps): ReactNode {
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
