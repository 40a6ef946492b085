import type { JsonObject, Manifest, McpExecutable, ServerRoutes } from '../../../generated/types.ts';

/** The servers whose routes only they know. Where hosts are told different things, the first host's stands. */
export function unroutedServers({ executables, routes }: Manifest): McpExecutable[] {
  const seen = new Set(routes.servers.map(({ name }) => name));
  return executables.mcpServers.filter(({ name }) => !seen.has(name) && seen.add(name));
}

/** The server that must be asked before anything is known of a route. */
export function unroutedServerOf(manifest: Manifest, routeId: string): McpExecutable | undefined {
  const path = /^(?:tool|resource|prompt):(.*)/s.exec(routeId)?.[1];
  return unroutedServers(manifest).find(({ name }) => path?.startsWith(idPrefixOf(name)));
}

/** A copy in which listed routes stand beside compiled ones. It is for looking routes up, and is never stored. */
export function withListed(manifest: Manifest, listed: readonly ServerRoutes[]): Manifest {
  if (listed.length === 0) return manifest;
  return { ...manifest, routes: { ...manifest.routes, servers: [...manifest.routes.servers, ...listed] } };
}

export const maxNameLength = 200;

/** An id is also a folder of fixtures, so a name must stay one segment of a path. */
export function segmentOf(name: string): string {
  const plain = name.slice(0, maxNameLength).replace(/[\\/:\p{Cc}\p{Cs}]/gu, '_');
  return /^\.*$/.test(plain) ? `_${plain}` : plain;
}

/** How the ids of a server's listed routes begin, after their kind. */
export const idPrefixOf = (server: string): string => `${segmentOf(server)}/`;

/** An RFC 6570 template's variables as an input. Those of a query may be left out. */
export function templateSchema(uri: string): JsonObject {
  const variables = [...uri.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator, list = '']) =>
    list.split(',').map((written) => ({
      name: written.trim().replace(/\*$|:\d+$/, ''),
      optional: operator === '?' || operator === '&',
    })),
  );
  return {
    type: 'object',
    properties: Object.fromEntries(variables.map(({ name }) => [name, { type: 'string' }])),
    required: variables.filter(({ optional }) => !optional).map(({ name }) => name),
  };
}
