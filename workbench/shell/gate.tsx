import { KeyRound, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outage } from '../shared/connection/connection.ts';
import { EmptyState } from '../ui/blocks.tsx';

function describe(outage: Outage): string {
  if (outage.reason === 'disconnected') return 'Foreground project event stream disconnected.';
  const { diagnostic, status } = outage;
  return `${diagnostic.code} — ${diagnostic.message}${status === undefined ? '' : ` (HTTP ${status})`}`;
}

export function Gate({ outage }: { outage: Outage }): ReactNode {
  if (outage.reason === 'not-admitted') {
    return (
      <EmptyState icon={KeyRound} title="This browser is not admitted">
        <p role="alert">
          Use the link that <code>agent-bundle dev</code> printed, or run <code>agent-bundle open</code> in
          the project.
        </p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Unplug} title="Foreground connection unavailable">
      <p role="alert">{describe(outage)}</p>
      {outage.reason !== 'refused' && (
        <p>
          This page reconnects by itself once <code>agent-bundle dev</code> is running at this address.
        </p>
      )}
    </EmptyState>
  );
}
