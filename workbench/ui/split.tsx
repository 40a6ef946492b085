import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import './split.css';

/** Narrower than this, two panes side by side are both too thin to read. */
const stackBelow = 580;

interface SplitProps {
  /** Names the divider, and the place where its position is remembered. */
  name: string;
  /** The start pane's first width: pixels, which it keeps when the window changes, or a percentage as a string. */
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
  const group = useRef<HTMLDivElement>(null);
  const [isStacked, setStacked] = useState(false);
  useEffect(() => {
    const element = group.current;
    if (!element) return;
    // A hidden group has no width.
    const observer = new ResizeObserver(
      () => element.clientWidth && setStacked(element.clientWidth < stackBelow),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const isFixed = Boolean(end) && typeof startSize === 'number';
  return (
    <Group
      className="split"
      elementRef={group}
      orientation={isStacked ? 'vertical' : 'horizontal'}
      defaultLayout={layout.defaultLayout}
      onLayoutChanged={layout.onLayoutChanged}
    >
      <Panel
        id={idOf('start')}
        defaultSize={end ? startSize : undefined}
        minSize={isFixed ? 180 : 256}
        groupResizeBehavior={isFixed ? 'preserve-pixel-size' : undefined}
      >
        {start}
      </Panel>
      {end && (
        <>
          <Separator className="split-divider" aria-label={`Resize ${name}`} />
          <Panel id={idOf('end')} minSize={isStacked ? 160 : 260}>
            {end}
          </Panel>
        </>
      )}
    </Group>
  );
}
