import type { ReactNode } from 'react';
import { Badge, State } from '../ui/badge.tsx';
import type { AppState, HostedApp } from './hosted-app.ts';

export function isCalling(app: HostedApp | undefined, state: AppState | undefined): boolean {
  return app?.preview.toolName !== undefined && !state?.outcome && !state?.ending;
}

/** The call and the App's handshake end apart, and either may come first. */
export function AppStatus({ app, state }: { app: HostedApp; state: AppState }): ReactNode {
  const { outcome, lifecycle } = state;
  return (
    <>
      {isCalling(app, state) && <State tone="accent">Running</State>}
      {outcome?.status === 'cancelled' && <State tone="neutral">Cancelled</State>}
      {outcome?.status === 'result' && <State tone="success">Completed</State>}
      {outcome?.status === 'result' && outcome.result.isError === true && (
        <Badge tone="danger">Tool error</Badge>
      )}
      {lifecycle === 'initialized' && <Badge tone="success">App connected</Badge>}
      {lifecycle === 'created' && (
        <span title="The App has not finished ui/initialize. It gets its input and result after that.">
          <Badge>No handshake yet</Badge>
        </span>
      )}
    </>
  );
}
