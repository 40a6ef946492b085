import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A component whose code is loaded when it is first drawn. Nothing is shown in its place meanwhile. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  const Loaded = lazy(load);
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
