import type { Leaf, Manifest, Surface } from '../../../generated/types.ts';
import { routeHref } from '../artifact/href.ts';
import type { LeafDraft } from './contents.ts';
import { commandLeaves, documentLeaves, serverLeaves } from './contents.ts';
import { eventLeaves } from './events.ts';

const listed = new WeakMap<Manifest, Leaf[]>();

/** Whether a leaf's handler gives a document. A plain script and a lightweight hook give none. */
function isRenderable({ kind, source = '' }: LeafDraft): boolean {
  if (kind === 'event' || kind === 'script') return /\.[jt]sx$/i.test(source);
  return ['tool', 'resource', 'prompt', 'cli'].includes(kind);
}

function buildLeaves(manifest: Manifest): Leaf[] {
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
}

/** All that the plugin offers. A projected tool is one leaf, with its command as one more surface. */
export function listLeaves(manifest: Manifest): Leaf[] {
  const leaves = listed.get(manifest) ?? buildLeaves(manifest);
  listed.set(manifest, leaves);
  return leaves;
}
