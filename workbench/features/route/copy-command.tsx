import type { ReactNode } from 'react';
import type { Invocation } from '../../../client/browser.ts';
import { commandFolder } from '../../shared/connection/command-line.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { shellCommand } from './shell-command.ts';

export function CopyCommand({ invocations }: { invocations: Invocation[] }): ReactNode {
  return (
    <span title={`Copy as a command to run in ${commandFolder()}`}>
      <CopyButton text={() => invocations.map(shellCommand).join('\n')}>
        <span className="status-label">Copy as command</span>
      </CopyButton>
    </span>
  );
}
