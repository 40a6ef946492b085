import type { ReactNode } from 'react';
import type { HostStep } from '../../../client/browser.ts';
import { withCode } from '../../shared/diagnostics/with-code.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useStored } from '../../ui/stored.ts';

/** Nothing tells the server that a host has reloaded, so the reader says when the step is done. */
export function StepNotice({ sessionId, step }: { sessionId: string; step: HostStep }): ReactNode {
  const [done, setDone] = useStored(`step-done:${sessionId}`);
  if (done === step.changedAt) return null;
  return (
    <div role="status" aria-label="Step to take" className="session-step">
      <Notice tone="warning">
        <span>The installed files changed after this session opened. {withCode(step.action)}</span>
        <Button onClick={() => setDone(step.changedAt)}>Dismiss</Button>
      </Notice>
    </div>
  );
}
