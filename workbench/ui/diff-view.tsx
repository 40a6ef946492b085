import { lazy, type ReactNode, Suspense } from 'react';

const DiffBody = lazy(() => import('./diff-body.tsx'));

export interface DiffViewProps {
  before: string;
  after: string;
  /** What is compared, for a screen reader. */
  label: string;
}

/** The lines that differ between two texts, with a few lines around them. */
export function DiffView(props: DiffViewProps): ReactNode {
  return (
    <Suspense>
      <DiffBody {...props} />
    </Suspense>
  );
}
