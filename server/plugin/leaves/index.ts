import type { Leaf, Manifest, Surface } from '../../../generated/types.ts';
import { memoize } from '../../base/source/memo.ts';
import { routeHref } from '../artifact/href.ts';
import { commandLeaves, documentLeaves, type LeafDraft, serverLeaves } from './contents.ts';
import { eventLeaves } from './events.ts';

/** Whether a leaf's handler gives a document. A plain script and a hook without a view give none. */
function isRenderable({ kind, source = '' }: LeafDraft): boolean {
  if (kind === 'event' || kind === 'script') return /\.[jt]sx$/i.test(source);
  return ['tool', 'resource', 'prompt', 'cli'].includes(kind);
}

/** All that the plugin offers. A projected tool is one leaf, with its command as one more surface. */
export const listLeaves = memoize((manifest: Manifest): Leaf[] => {
  const projected = new Map(
    manifest.routes.cli.flatMap(({ id, kind, command }): [string, Surface][] =>
      kind === 'tool' ? [[id, { kind: 'cli', command }]] : [],
    ),
  );
  // Only a generated server has no source of its own, and only its routes are modules that can be rendered.
  const handwritten = new Set(
    manifest.executables.mcpServers.flatMap(({ name, source }) => (source ? [name] : [])),
  );
  const leaves = new Map<string, Leaf>();
  for (const leavesOf of [serverLeaves, eventLeaves, commandLeaves, documentLeaves]) {
    for (const draft of leavesOf(manifest)) {
      const projection = projected.get(draft.key);
      const preview: Surface[] =
        isRenderable(draft) && !(draft.server && handwritten.has(draft.server))
          ? [{ kind: 'unit-render' }]
          : [];
      const surfaces = draft.surfaces && [...draft.surfaces, ...(projection ? [projection] : []), ...preview];
      leaves.set(draft.key, { ...draft, surfaces, href: routeHref(draft.key) });
    }
  }
  for (const drop of manifest.drops) {
    const leaf = leaves.get(drop.leaf);
    if (leaf) leaf.dropped = [...(leaf.dropped ?? []), drop];
  }
  return [...leaves.values()];
});
