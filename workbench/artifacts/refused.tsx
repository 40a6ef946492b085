import type { ReactNode } from 'react';
import type { Diagnostic } from '../../client/browser.ts';
import { Notice } from '../ui/notice.tsx';
import { withCode } from '../ui/with-code.tsx';

export function Refused({ failure: { code, message, recovery = '' } }: { failure: Diagnostic }): ReactNode {
  return (
    <Notice tone="danger">
      <strong>{code}</strong>
      {message} {withCode(recovery)}
    </Notice>
  );
}
