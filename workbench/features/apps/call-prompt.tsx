import { type ReactNode, useState } from 'react';
import type { WebAppOpened } from '../../../client/browser.ts';
import { Button } from '../../ui/button.tsx';
import { JsonView } from '../../ui/code-view.tsx';
import { Notice } from '../../ui/notice.tsx';

interface CallPromptProps {
  opened: WebAppOpened;
  onApprove: () => void;
}

/** Asks before a page calls a tool that may change something. */
export function CallPrompt({ opened: { preview, opening }, onApprove }: CallPromptProps): ReactNode {
  const { notice, input = {} } = opening;
  const [isApproved, setApproved] = useState(false);
  function approve(): void {
    setApproved(true);
    onApprove();
  }
  return (
    <section aria-label="Consent to the opening call">
      <Notice tone="warning">
        <div className="app-prompt">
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
