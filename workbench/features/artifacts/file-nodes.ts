import { byName, matcher } from '../../ui/text.ts';
import type { TreeNode } from '../../ui/tree.tsx';

/** Folders come first, and a folder that holds only one folder shares its row. */
function arrange<Item>(nodes: TreeNode<Item>[]): TreeNode<Item>[] {
  return nodes
    .map((node) => {
      const children = arrange(node.children);
      const only = children.length === 1 ? children[0] : undefined;
      return only && !only.item ? { ...only, label: `${node.label}/${only.label}` } : { ...node, children };
    })
    .sort((a, b) => Number(Boolean(a.item)) - Number(Boolean(b.item)) || byName(a.label, b.label));
}

/** The files whose paths hold every word of the filter, in their folders. A file's key is its path. */
export function fileNodes<Item extends { path: string; change?: string }>(
  files: Item[],
  filter: string,
): TreeNode<Item>[] {
  const matches = matcher(filter);
  const top: TreeNode<Item>[] = [];
  const folders = new Map<string, TreeNode<Item>[]>();
  for (const item of files) {
    if (!matches(item.path)) continue;
    const names = item.path.split('/');
    let siblings = top;
    let key = '';
    for (const label of names.slice(0, -1)) {
      key += `${label}/`;
      const children = folders.get(key) ?? [];
      if (!folders.has(key)) siblings.push({ key, label, children });
      folders.set(key, children);
      siblings = children;
    }
    // The label is what a screen reader says, so it tells of the change too.
    const label = [names.at(-1), item.change].filter(Boolean).join(' ');
    siblings.push({ key: item.path, label, item, children: [] });
  }
  return arrange(top);
}
