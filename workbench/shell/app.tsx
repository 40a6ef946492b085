import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRoute } from 'wouter';
import { ConnectionContext, useAdmission } from '../shared/connection/connection.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { useAppliedTheme } from '../ui/theme.tsx';
import { Gate } from './gate.tsx';
import { Shell } from './shell.tsx';

const WebPage = onDemand(() => import('../features/apps/web-page.tsx'));

export function App(): ReactNode {
  const { connection, outage, onLost } = useAdmission();
  const [, web] = useRoute('/web/:serverName/:appName');
  useAppliedTheme();
  if (!connection) {
    return (
      <>
        <title>Workbench</title>
        {outage && (
          <main className="pane">
            <Gate outage={outage} />
          </main>
        )}
      </>
    );
  }
  // Cursors, invocation ids and cached answers belong to one connection. What must outlive it is in the URL or in storage.
  return (
    <ConnectionContext key={connection.id} value={connection}>
      <QueryClientProvider client={connection.queries}>
        {web ? (
          <WebPage serverName={web.serverName} appName={web.appName} />
        ) : (
          <Shell outage={outage} onLost={onLost} />
        )}
      </QueryClientProvider>
    </ConnectionContext>
  );
}
