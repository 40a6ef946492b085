import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { VirtualList } from './virtual-list.tsx';

export interface TreeNode<Item> {
  key: string;
  label: string;
  /** What selecting the node opens. A node without one only folds. */
  item?: Item;
  children: TreeNode<Item>[];
}

interface TreeRow<Item> extends TreeNode<Item> {
  level: number;
  position: number;
  siblings: number;
  parentKey: string | undefined;
}

function visibleRows<Item>(
  nodes: TreeNode<Item>[],
  folded: ReadonlySet<string>,
  parent?: TreeRow<Item>,
): TreeRow<Item>[] {
  return nodes.flatMap((node, index) => {
    const level = (parent?.level ?? 0) + 1;
    const { key, label, item, children } = node;
    // Spreading the node is many times slower, and this runs for every leaf on each key of a filter.
    const row = {
      key,
      label,
      item,
      children,
      level,
      position: index + 1,
      siblings: nodes.length,
      parentKey: parent?.key,
    };
    return children.length === 0 || folded.has(key)
      ? [row]
      : [row, ...visibleRows(node.children, folded, row)];
  });
}

/** The keys of the branches that lead to a node, if it is there. */
function ancestorsOf<Item>(nodes: TreeNode<Item>[], key: string | undefined): string[] | undefined {
  for (const node of nodes) {
    if (node.key === key) return [];
    const below = ancestorsOf(node.children, key);
    if (below) return [node.key, ...below];
  }
  return undefined;
}

interface TreeProps<Item> {
  label: string;
  nodes: TreeNode<Item>[];
  selectedKey: string | undefined;
  /** The tree unfolds when this changes, so that no match is hidden. */
  filter?: string;
  onSelect: (item: Item) => void;
  children: (node: TreeNode<Item>) => ReactNode;
}

export function Tree<Item>({
  label,
  nodes,
  selectedKey,
  filter,
  onSelect,
  children,
}: TreeProps<Item>): ReactNode {
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  // The cursor counts only while the selection is the one that it moved from.
  const [cursor, setCursor] = useState<{ key: string; from: string | undefined }>();
  // A selection that is made elsewhere, by a link or the palette, must not stay folded away.
  const [revealedKey, setRevealedKey] = useState(selectedKey);
  if (revealedKey !== selectedKey) {
    const ancestors = ancestorsOf(nodes, selectedKey);
    setRevealedKey(selectedKey);
    setFolded(new Set([...folded].filter((key) => !ancestors?.includes(key))));
  }
  const [shownFilter, setShownFilter] = useState(filter);
  if (shownFilter !== filter) {
    setShownFilter(filter);
    setFolded(new Set());
    setCursor(undefined);
  }
  const rows = useMemo(() => visibleRows(nodes, folded), [nodes, folded]);
  const moveTo = (key: string | undefined): void => setCursor(key ? { key, from: selectedKey } : cursor);
  const isOpen = (row: TreeRow<Item>): boolean | undefined =>
    row.children.length > 0 ? !folded.has(row.key) : undefined;

  function toggle({ key }: TreeRow<Item>): void {
    const next = new Set(folded);
    if (!next.delete(key)) next.add(key);
    setFolded(next);
  }
  function onPress(row: TreeRow<Item>): void {
    moveTo(row.key);
    if (row.item !== undefined && row.key !== selectedKey) {
      setCursor(undefined);
      onSelect(row.item);
    } else if (row.children.length > 0) toggle(row);
  }
  function onKeyDown({ key }: KeyboardEvent, row: TreeRow<Item>): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    if (isOpen(row) === (key === 'ArrowLeft')) toggle(row);
    else moveTo(key === 'ArrowLeft' ? row.parentKey : row.children[0]?.key);
  }

  return (
    <VirtualList
      role="tree"
      label={label}
      rows={rows}
      activeKey={cursor && cursor.from === selectedKey ? cursor.key : selectedKey}
      onMove={(row) => moveTo(row.key)}
      onPress={onPress}
      onKeyDown={onKeyDown}
      rowAttributes={(row) => ({
        'aria-level': row.level,
        'aria-posinset': row.position,
        'aria-setsize': row.siblings,
        'aria-expanded': isOpen(row),
        'aria-selected': row.key === selectedKey,
      })}
    >
      {(row) => (
        <>
          <span
            aria-hidden
            className="muted tree-fold"
            style={{ marginLeft: (row.level - 1) * 12 - 4 }}
            onClick={(event) => {
              if (row.children.length === 0) return;
              event.stopPropagation();
              toggle(row);
            }}
          >
            {row.children.length > 0 && (isOpen(row) ? <ChevronDown /> : <ChevronRight />)}
          </span>
          {children(row)}
        </>
      )}
    </VirtualList>
  );
}
