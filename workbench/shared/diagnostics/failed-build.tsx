import type { ReactNode } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { Notice } from '../../ui/blocks.tsx';
import { useStatus } from '../connection/project.ts';
import { withCode } from './diagnostic-list.tsx';
import { placeOf } from './text.ts';

/** The errors of the newest build, while an earlier one runs in its place. */
export function useBuildErrors(): Diagnostic[] {
  const status = useStatus();
  if (status?.artifact.state !== 'stale') return [];
  return status.source.diagnostics.filter(({ severity }) => severity === 'error');
}

export function FailedBuild({ errors }: { errors: readonly Diagnostic[] }): ReactNode {
  const [first, ...others] = errors;
  if (!first) return null;
  return (
    <div role="alert" className="failed-build">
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
