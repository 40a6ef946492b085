import type { ReactNode } from 'react';
import type { Invocation, Leaf } from '../../client/browser.ts';

export function WithInspector({
  children,
}: {
  leaf: Leaf;
  invocation?: Invocation;
  children: ReactNode;
}): ReactNode {
  return children;
}
