import PQueue from 'p-queue';
import type { Diagnostic, Host, McpExecutable } from '../../../generated/types.ts';
import { diagnostic, mergeFindings } from '../../base/diagnostics/diagnostic.ts';
import { hostsOfServer } from '../../hosts/wire/index.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { placeOfServer } from '../../plugin/servers/places.ts';
import { listServer } from '../mcp/listing/list.ts';

const startedAtOnce = 4;

/** Starts and lists a stdio server in a scratch folder, in the way of each of its hosts. */
export async function startServer(
  artifact: Artifact,
  server: McpExecutable,
  signal: AbortSignal,
): Promise<Diagnostic[]> {
  const found: Diagnostic[] = [];
  for (const hosts of server.asWritten ? server.hosts.map((host) => [host]) : [server.hosts]) {
    if (signal.aborted) break;
    found.push(...(await listServer({ artifact, server: { ...server, hosts }, signal })).diagnostics);
  }
  return mergeFindings(found);
}

/** The mistakes that show only when a plugin's own servers start. */
export async function startServers(
  artifact: Artifact,
  hosts: readonly Host[],
  signal: AbortSignal,
): Promise<Diagnostic[]> {
  const { executables, routes } = artifact.manifest;
  // The framework's own servers keep the protocol's rules, and the build has checked their tools.
  const compiled = new Set(routes.servers.map(({ name }) => name));
  const servers = executables.mcpServers
    .map((server) => ({ ...server, hosts: hostsOfServer(server).filter((host) => hosts.includes(host)) }))
    .filter((server) => server.hosts.length > 0 && !compiled.has(server.name));
  const found = await new PQueue({ concurrency: startedAtOnce }).addAll(
    servers.map((server) => async () => {
      if (server.launch) return startServer(artifact, server, signal);
      const message = `The server "${server.name}" is remote, so it was not contacted.`;
      return [diagnostic('AB5137', message, placeOfServer(artifact, server))];
    }),
  );
  return signal.aborted ? [] : mergeFindings(found.flat());
}
