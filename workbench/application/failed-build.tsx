import type { ReactNode } from 'react';
import type { Diagnostic } from '../../client/browser.ts';
import { useApplication } from '../connection/project.ts';
import { placeOf } from '../problems/problems.ts';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { withCode } from '../ui/with-code.tsx';

/** The errors of the newest build, while an earlier one runs in its place. */
export function useBuildErrors(): Diagnostic[] {
  const { state, diagnostics = [] } = useApplication().application ?? {};
  return state === 'stale' ? diagnostics.filter(({ severity }) => severity === 'error') : [];
}

export function FailedBuild({ errors }: { errors: readonly Diagnostic[] }): ReactNode {
  const [first, ...others] = errors;
  if (!first) return null;
  return (
    <div role="alert">
      <Notice tone="danger">
        <strong>The newest source failed to build. This is the last good build.</strong>
        {first.sourcePath && <code>{placeOf(first)} </code>}
        {withCode(first.message)} ({first.code}
        {others.length > 0 && `, and ${plural(others.length, 'more error')}`}){' '}
        <a href="/problems">Open Problems</a>
      </Notice>
    </div>
  );
}
