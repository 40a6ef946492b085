import type { AgentServer, McpExecutable, Target } from '../../../generated/types.ts';
import { failureDiagnostic } from '../../base/diagnostics/failure.ts';
import { idPrefixOf } from '../../plugin/leaves/listed-servers.ts';
import type { PinnedCall } from './call.ts';

export function serversOf({ lease }: PinnedCall, target: Target): McpExecutable[] {
  return lease.manifest.executables.mcpServers.filter(({ hosts }) => hosts.includes(target));
}

function knownRoutes({ services, lease }: PinnedCall, server: string): AgentServer['routes'] {
  const { routes } = services.invocations.listings.extend(lease.manifest);
  return routes.servers.find(({ name }) => name === server)?.routes ?? [];
}

/** A server's routes. One that has no compiled ones is asked, and this throws if it does not answer. */
export async function askRoutes(
  call: PinnedCall,
  server: string,
  tool = '*',
): Promise<AgentServer['routes']> {
  await call.services.invocations.listings.prepare(`tool:${idPrefixOf(server)}${tool}`, call.lease.epoch.id);
  return knownRoutes(call, server);
}

/** It contacts no remote server, and one server's fault does not hide the others. */
export async function describeServer(
  call: PinnedCall,
  { name, remote }: McpExecutable,
): Promise<AgentServer> {
  try {
    return { name, routes: remote ? knownRoutes(call, name) : await askRoutes(call, name), diagnostics: [] };
  } catch (error) {
    return { name, routes: [], diagnostics: [failureDiagnostic(error)] };
  }
}
