import type { Manifest, McpRoute, Target } from '../../../generated/types.ts';
import { listedApps } from './listed-apps.ts';
import type { LeafDraft } from './types.ts';

/** A server's Apps: those that were compiled for it, and those that only its routes tell of. */
export function appLeaves(
  { apps = [] }: Manifest,
  { name: server, hosts }: { name: string; hosts: Target[] },
  routes: readonly McpRoute[],
): LeafDraft[] {
  const compiled = apps.filter((app) => app.server === server);
  return [
    ...compiled.map(({ id, name, source, resourceUri }) => ({ key: id, name, source, uri: resourceUri })),
    ...listedApps(server, routes, compiled),
  ].map((app) => ({
    ...app,
    kind: 'app',
    server,
    hosts,
    execution: 'preview',
    tools: routes.filter(({ appUri }) => appUri === app.uri).map(({ id }) => id),
  }));
}
