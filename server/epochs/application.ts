import type { Application, Diagnostic, Leaf, Manifest, McpRoute, Target } from '../../generated/types.ts';
import { routeHref } from './href.ts';

type LeafDraft = Omit<Leaf, 'href'>;

function mcpLeaf(route: McpRoute, server: string, hosts: Target[]): LeafDraft {
  const { id, mimeType: _mimeType, maxElapsedMs: _maxElapsedMs, ...shown } = route;
  return { ...shown, key: id, routeId: id, server, hosts, execution: 'invoke', surfaces: [{ kind: 'mcp' }] };
}

function serverLeaves({ routes, executables }: Manifest): LeafDraft[] {
  return executables.mcpServers.flatMap(({ name, hosts }): LeafDraft[] => [
    { key: `server:${name}`, kind: 'server', name, server: name, hosts, execution: 'document' },
    ...(routes.servers.find((server) => server.name === name)?.routes ?? []).map((route) =>
      mcpLeaf(route, name, hosts),
    ),
  ]);
}

function documentLeaves({ documents }: Manifest): LeafDraft[] {
  return documents.map(({ path: _path, ...shown }) => ({
    ...shown,
    key: `${shown.kind}:${shown.name}`,
    execution: 'document',
  }));
}

export function listLeaves(manifest: Manifest): Leaf[] {
  return [serverLeaves, documentLeaves]
    .flatMap((leavesOf) => leavesOf(manifest))
    .map((leaf) => ({ ...leaf, href: routeHref(leaf.key) }));
}

/** The application list, from the last good build and the diagnostics of the newest one. */
export function describeApplication(
  lastGood: { readonly manifest: Manifest; readonly epochId?: string } | undefined,
  diagnostics: Diagnostic[],
  failed: boolean,
): Application {
  if (!lastGood) {
    const message = failed
      ? 'The build failed, and there is no earlier one.'
      : 'The first build has not ended yet.';
    return { state: 'unavailable', message, diagnostics, leaves: [] };
  }
  return {
    state: failed ? 'stale' : 'fresh',
    epochId: lastGood.epochId,
    message: failed ? 'The newest source failed to build. This is the last good build.' : undefined,
    diagnostics,
    leaves: listLeaves(lastGood.manifest),
  };
}
