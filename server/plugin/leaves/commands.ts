import type { Manifest } from '../../../generated/types.ts';
import type { LeafDraft } from './types.ts';

/** A projection adds a surface to its tool's leaf, and no leaf of its own. */
export function commandLeaves({ routes, projections }: Manifest): LeafDraft[] {
  const commands = routes.cli
    .filter(({ kind }) => kind === 'cli')
    .map(
      ({ id, command, source, description, inputSchema, resultSchema }): LeafDraft => ({
        key: id,
        kind: 'cli',
        name: command,
        hosts: projections.map(({ host }) => host),
        execution: 'invoke',
        routeId: id,
        source,
        description,
        inputSchema,
        resultSchema,
        surfaces: [{ kind: 'cli', command }],
      }),
    );
  const scripts = routes.scripts.map(
    ({ id, source, hosts }): LeafDraft => ({
      key: id,
      kind: 'script',
      name: id.slice('script:'.length),
      hosts,
      execution: 'invoke',
      routeId: id,
      source,
      surfaces: [{ kind: 'script' }],
    }),
  );
  return [...commands, ...scripts];
}
