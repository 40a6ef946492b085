import { PanelRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { ErrorBoundary } from '../../ui/error-boundary.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Split } from '../../ui/split.tsx';
import { useStored } from '../../ui/stored.ts';
import type { InspectorProps } from './leaf-panes.tsx';

const Panes = onDemand(() => import('./panes.tsx'));

export function InspectorButton(): ReactNode {
  const [isOpen, setOpen] = useStored('inspector');
  return (
    <Button
      variant={isOpen ? 'plain' : 'quiet'}
      icon={PanelRight}
      shortcut={{ key: 'i', mod: true }}
      aria-expanded={isOpen !== undefined}
      onClick={() => setOpen(isOpen ? undefined : 'open')}
    >
      Inspector
    </Button>
  );
}

export function WithInspector({ children, ...props }: InspectorProps & { children: ReactNode }): ReactNode {
  const [isOpen] = useStored('inspector');
  return (
    <Split
      name="inspector"
      startSize="64%"
      start={<div className="pane">{children}</div>}
      end={
        isOpen && (
          <section aria-label="Inspector" className="pane">
            <ErrorBoundary resetKey={props.leaf}>
              <Panes {...props} />
            </ErrorBoundary>
          </section>
        )
      }
    />
  );
}
