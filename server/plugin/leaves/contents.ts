import type { Manifest, McpExecutable, McpRoute, Target } from '../../../generated/types.ts';
import { appLeaves } from './apps.ts';
import type { LeafDraft } from './types.ts';

function mcpLeaf(route: McpRoute, server: string, hosts: Target[]): LeafDraft {
  const { id, mimeType: _mimeType, maxElapsedMs: _maxElapsedMs, ...shown } = route;
  return { ...shown, key: id, routeId: id, server, hosts, execution: 'invoke', surfaces: [{ kind: 'mcp' }] };
}

export function serverLeaves(manifest: Manifest): LeafDraft[] {
  const servers = new Map<string, McpExecutable>();
  for (const server of manifest.executables.mcpServers) {
    const first = servers.get(server.name);
    servers.set(server.name, first ? { ...first, hosts: [...first.hosts, ...server.hosts] } : server);
  }
  return [...servers.values()].flatMap(({ name, hosts, source }): LeafDraft[] => {
    const routes = manifest.routes.servers.find((server) => server.name === name)?.routes ?? [];
    return [
      { key: `server:${name}`, kind: 'server', name, server: name, hosts, source, execution: 'document' },
      ...routes.map((route) => mcpLeaf(route, name, hosts)),
      ...appLeaves(manifest, { name, hosts }, routes),
    ];
  });
}

export function documentLeaves({ documents }: Manifest): LeafDraft[] {
  return documents.map(({ path: _path, ...shown }) => ({
    ...shown,
    key: `${shown.kind}:${shown.name}`,
    execution: 'document',
  }));
}
