import type { ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import './split.css';

interface SplitProps {
  /** Names the divider, and the place where its position is remembered. */
  name: string;
  /** The start pane's first width: pixels, or a percentage as a string. */
  startSize: number | string;
  start: ReactNode;
  /** Without it the start pane fills the space, and keeps its state. */
  end?: ReactNode;
}

export function Split({ name, startSize, start, end }: SplitProps): ReactNode {
  // The divider names its pane in aria-controls, where a space would start another id.
  const idOf = (side: string): string => `${name} ${side}`.replaceAll(' ', '-');
  const layout = useDefaultLayout({
    id: name,
    panelIds: end ? ['start', 'end'].map(idOf) : [idOf('start')],
  });
  return (
    <Group className="split" defaultLayout={layout.defaultLayout} onLayoutChanged={layout.onLayoutChanged}>
      <Panel id={idOf('start')} defaultSize={end ? startSize : undefined} minSize={180}>
        {start}
      </Panel>
      {end && (
        <>
          <Separator className="split-divider" aria-label={`Resize ${name}`} />
          <Panel id={idOf('end')} minSize={260}>
            {end}
          </Panel>
        </>
      )}
    </Group>
  );
}
