import type { Leaf, Manifest, Surface } from '../../../generated/types.ts';
import { routeHref } from '../href.ts';
import { commandLeaves } from './commands.ts';
import { documentLeaves, serverLeaves } from './contents.ts';
import { eventLeaves } from './events.ts';

const listed = new WeakMap<Manifest, Leaf[]>();

function buildLeaves(manifest: Manifest): Leaf[] {
  const projected = new Map(
    manifest.routes.cli.flatMap(({ id, kind, command }): [string, Surface][] =>
      kind === 'tool' ? [[id, { kind: 'cli', command }]] : [],
    ),
  );
  const leaves = new Map<string, Leaf>();
  for (const leavesOf of [serverLeaves, eventLeaves, commandLeaves, documentLeaves]) {
    for (const draft of leavesOf(manifest)) {
      const projection = projected.get(draft.key);
      const surfaces = projection ? [...(draft.surfaces ?? []), projection] : draft.surfaces;
      leaves.set(draft.key, { ...draft, surfaces, href: routeHref(draft.key) });
    }
  }
  for (const drop of manifest.drops) {
    const leaf = leaves.get(drop.leaf);
    if (leaf) leaf.dropped = [...(leaf.dropped ?? []), drop];
  }
  return [...leaves.values()];
}

/** All that the plugin offers. A projected tool is one leaf with two surfaces. */
export function listLeaves(manifest: Manifest): Leaf[] {
  const leaves = listed.get(manifest) ?? buildLeaves(manifest);
  listed.set(manifest, leaves);
  return leaves;
}
