import type { ReactNode } from 'react';
import type { HostSession } from '../../../client/browser.ts';
import { State } from '../../ui/badge.tsx';

export function SessionState({ session: { state, exitCode, signal } }: { session: HostSession }): ReactNode {
  if (state === 'running') return <State tone="success">Running</State>;
  if (state === 'terminated') return <State tone="neutral">Terminated</State>;
  return (
    <State tone={exitCode === 0 ? 'neutral' : 'danger'}>
      {signal ? `Ended by ${signal}` : `Exited with ${exitCode}`}
    </State>
  );
}
