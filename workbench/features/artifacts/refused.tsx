import type { ReactNode } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { withCode } from '../../shared/diagnostics/with-code.tsx';
import { Notice } from '../../ui/notice.tsx';

export function Refused({ failure: { code, message, recovery = '' } }: { failure: Diagnostic }): ReactNode {
  return (
    <Notice tone="danger">
      <strong>{code}</strong>
      {message} {withCode(recovery)}
    </Notice>
  );
}
