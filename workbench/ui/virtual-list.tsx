import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type AriaAttributes,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import './virtual-list.css';

const rowHeight = 26;
const padding = 4;

export interface VirtualListProps<Row> {
  label: string;
  role?: 'listbox' | 'tree';
  rows: readonly Row[];
  /** The row that the arrow keys move from. It is kept in view when it changes. */
  activeKey: string | undefined;
  onMove: (row: Row) => void;
  onPress?: (row: Row) => void;
  onKeyDown?: (event: KeyboardEvent, active: Row) => void;
  rowAttributes?: (row: Row) => AriaAttributes;
  /** The newest row. The list starts there and moves on with it, unless the reader has scrolled away from it. */
  followKey?: string;
  children: (row: Row) => ReactNode;
}

/** Focus stays on the list and never on a row, since a row that scrolls out of view is unmounted. */
export function VirtualList<Row extends { key: string }>(props: VirtualListProps<Row>): ReactNode {
  const { label, role = 'listbox', rows, activeKey, onMove, onPress = onMove, followKey } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
    useFlushSync: false,
    paddingStart: padding,
    paddingEnd: padding,
  });
  const active = rows.findIndex((row) => row.key === activeKey);
  const revealedKey = useRef<string>(undefined);

  const drawn = useRef({ rows, followed: -1 });

  // Rows come and go above the view too, which must not move what is being read.
  useLayoutEffect(() => {
    const element = scroller.current;
    const before = drawn.current;
    const followed = followKey === undefined ? -1 : rows.findLastIndex(({ key }) => key === followKey);
    drawn.current = { rows, followed };
    if (!element) return;
    const top = Math.floor(element.scrollTop / rowHeight);
    const shown = Math.ceil(element.clientHeight / rowHeight);
    const wasInView = before.followed < 0 || (before.followed >= top - 1 && before.followed <= top + shown);
    if (followed >= 0 && wasInView) {
      element.scrollTop = (followed + 1) * rowHeight + 2 * padding - element.clientHeight;
    } else if (top > 0 && before.rows !== rows) {
      const anchor = before.rows[top]?.key;
      const now = rows.findIndex(({ key }) => key === anchor);
      if (now >= 0 && now !== top) element.scrollTop += (now - top) * rowHeight;
    }
    // The scroll event comes a frame later, and until then the rows of the old position would be drawn.
    if (Math.floor(element.scrollTop / rowHeight) !== top) element.dispatchEvent(new Event('scroll'));
  }, [rows, followKey]);

  useEffect(() => {
    if (active < 0 || revealedKey.current === activeKey) return;
    // A row that a link leads to is shown with what follows it.
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    const isFar = active < startIndex - 1 || active > endIndex + 1;
    revealedKey.current = activeKey;
    virtualizer.scrollToIndex(active, { align: isFar ? 'center' : 'auto' });
  }, [active, activeKey, virtualizer]);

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
    <div {...list} ref={scroller} className="virtual-list scroll">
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
              // While following, a whole screen of rows may be new at each draw, and refilling is cheaper than remounting.
              key={followKey === undefined ? row.key : index}
              {...item}
              id={`${id}-${index}`}
              className="row virtual-row"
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
