import { useVirtualizer } from '@tanstack/react-virtual';
import { type AriaAttributes, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import './virtual-list.css';

const rowHeight = 26;

interface VirtualListProps<Row> {
  label: string;
  role?: 'listbox' | 'tree';
  rows: readonly Row[];
  /** The row that the arrow keys move from. It is kept in view when it changes. */
  activeKey: string | undefined;
  onMove: (row: Row) => void;
  onPress?: (row: Row) => void;
  onKeyDown?: (event: KeyboardEvent, active: Row) => void;
  rowAttributes?: (row: Row) => AriaAttributes;
  /** Starts at the last row, and stays there as rows arrive until the reader scrolls away. */
  follow?: boolean;
  children: (row: Row) => ReactNode;
}

/** Focus stays on the list and never on a row, since a row that scrolls out of view is unmounted. */
export function VirtualList<Row extends { key: string }>(props: VirtualListProps<Row>): ReactNode {
  const { label, role = 'listbox', rows, activeKey, onMove, onPress = onMove, follow = false } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
    paddingStart: 4,
    paddingEnd: 4,
  });
  const active = rows.findIndex((row) => row.key === activeKey);
  const revealedKey = useRef<string>(undefined);

  useEffect(() => {
    if (active >= 0 && revealedKey.current !== activeKey) {
      revealedKey.current = activeKey;
      virtualizer.scrollToIndex(active);
    } else if (follow && isAtEnd.current && rows.length > 0) {
      scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    }
  }, [active, activeKey, follow, rows, virtualizer]);

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const moves: Record<string, number> = {
      ArrowDown: active + 1,
      ArrowUp: active < 0 ? rows.length : active - 1,
      PageDown: active + page,
      PageUp: active - page,
      Home: 0,
      End: rows.length,
    };
    const move = moves[event.key];
    const row = rows[move === undefined ? active : Math.max(0, Math.min(move, rows.length - 1))];
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    if (move !== undefined) onMove(row);
    else if (event.key === 'Enter' || event.key === ' ') onPress(row);
    else {
      props.onKeyDown?.(event, row);
      return;
    }
    event.preventDefault();
  }

  const items = virtualizer.getVirtualItems();
  const list = {
    role,
    tabIndex: 0,
    'aria-label': label,
    'aria-activedescendant': items.some((item) => item.index === active) ? `${id}-${active}` : undefined,
    onKeyDown,
  };
  return (
    <div
      {...list}
      ref={scroller}
      className="virtual-list scroll"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < rowHeight;
      }}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          const item = {
            role: role === 'tree' ? 'treeitem' : 'option',
            'aria-selected': index === active,
            onClick: (): void => onPress(row),
            ...props.rowAttributes?.(row),
          };
          return (
            <div
              key={row.key}
              {...item}
              id={`${id}-${index}`}
              className="virtual-row"
              data-active={index === active || undefined}
              style={{ height: rowHeight, top: start }}
            >
              {props.children(row)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
