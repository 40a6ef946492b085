import type { Manifest, McpExecutable, McpRoute, Target } from '../../../generated/types.ts';
import type { LeafDraft } from './types.ts';

function mcpLeaf(route: McpRoute, server: string, hosts: Target[]): LeafDraft {
  const { id, mimeType: _mimeType, maxElapsedMs: _maxElapsedMs, ...shown } = route;
  return { ...shown, key: id, routeId: id, server, hosts, execution: 'invoke', surfaces: [{ kind: 'mcp' }] };
}

export function serverLeaves({ routes, executables }: Manifest): LeafDraft[] {
  const servers = new Map<string, McpExecutable>();
  for (const server of executables.mcpServers) {
    const first = servers.get(server.name);
    servers.set(server.name, first ? { ...first, hosts: [...first.hosts, ...server.hosts] } : server);
  }
  return [...servers.values()].flatMap(({ name, hosts, source }): LeafDraft[] => [
    { key: `server:${name}`, kind: 'server', name, server: name, hosts, source, execution: 'document' },
    ...(routes.servers.find((server) => server.name === name)?.routes ?? []).map((route) =>
      mcpLeaf(route, name, hosts),
    ),
  ]);
}

export function documentLeaves({ documents }: Manifest): LeafDraft[] {
  return documents.map(({ path: _path, ...shown }) => ({
    ...shown,
    key: `${shown.kind}:${shown.name}`,
    execution: 'document',
  }));
}
