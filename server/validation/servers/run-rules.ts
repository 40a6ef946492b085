import PQueue from 'p-queue';
import { hostsOfServer } from '../../hosts/server-rules.ts';
import { listServer } from '../../mcp/listing/list.ts';
import { mergeFindings } from '../merge.ts';
import type { RunRule } from '../types.ts';

const startedAtOnce = 4;

/** Starts each stdio server as each host would. A remote one is never contacted. */
const startServers: RunRule = async (artifact, hosts, signal) => {
  const { executables, routes } = artifact.manifest;
  // The framework's own servers keep the protocol's rules, and the build has checked their tools.
  const compiled = new Set(routes.servers.map(({ name }) => name));
  const starts = executables.mcpServers.flatMap((server) => {
    const wanted = hostsOfServer(server).filter((host) => hosts.includes(host));
    if (!server.launch || wanted.length === 0 || compiled.has(server.name)) return [];
    return (server.asWritten ? wanted.map((host) => [host]) : [wanted]).map((each) => ({
      ...server,
      hosts: each,
    }));
  });
  const listings = await new PQueue({ concurrency: startedAtOnce }).addAll(
    starts.map(
      (server) => async () =>
        signal.aborted ? [] : (await listServer({ artifact, server, signal })).diagnostics,
    ),
  );
  return signal.aborted ? [] : mergeFindings(listings.flat());
};

export const serverRunRules: readonly RunRule[] = [startServers];
