import type { McpExecutable, Target } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { allWires } from '../../hosts/wire/index.ts';
import { projectState } from '../../invoke/invocations/service.ts';
import type { Launch } from '../../invoke/mcp/connection.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { serverRefusal } from '../../plugin/servers/start.ts';
import { endpointFile } from '../../runtime/events/endpoint.ts';

/** Who connects, and to which server. */
export interface Requester {
  readonly server: string;
  readonly target?: Target;
  /** The Workbench terminal that the host runs in. */
  readonly devSession?: string;
  /** The session that the host named in the environment of `dev proxy`. */
  readonly hostSession?: string;
}

export function findServer({ manifest }: Artifact, { server, target }: Requester): McpExecutable {
  const offered = manifest.executables.mcpServers.filter(
    ({ launch, hosts }) => launch && (!target || hosts.includes(target)),
  );
  const found = offered.find(({ name }) => name === server);
  if (found) return found;
  const known = offered.map(({ name }) => name).join(', ') || 'none';
  const message = `The build has no stdio server "${server}"${target ? ` for ${target}` : ''}. It has: ${known}.`;
  throw new DiagnosticError('AB8028', message);
}

/** Starts the server as the requester's host would in the project's folder. No request chooses another. */
export function launchAs(
  artifact: Artifact,
  server: McpExecutable,
  requester: Omit<Requester, 'server'>,
  projectRoot: string,
  workspace: string = projectRoot,
): Launch {
  const { target, devSession, hostSession } = requester;
  const hasHooks = artifact.manifest.executables.hooks.some(({ shared }) => shared?.server === server.name);
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    AGENT_BUNDLE_STATE_ROOT: projectState(projectRoot, artifact.manifest),
    AGENT_BUNDLE_DEV_SESSION: devSession,
    // Only a server that answers hooks hides this from what it starts.
    AGENT_BUNDLE_DEV_RECEIPTS: hasHooks ? workPath(projectRoot, endpointFile) : undefined,
  };
  // The dev server may itself run inside a host, whose session and folder are not the requester's.
  for (const { id, caller } of allWires) {
    if (caller.sessionVariable) env[caller.sessionVariable] = id === target ? hostSession : undefined;
    if (caller.workspaceVariable) env[caller.workspaceVariable] = id === target ? workspace : undefined;
    if (caller.rootVariable) env[caller.rootVariable] = id === target ? artifact.root : undefined;
  }
  const forTarget = target ? { ...server, hosts: [target] } : server;
  const refusal = serverRefusal(forTarget, env);
  if (refusal) throw new DiagnosticError('AB5428', refusal.message, refusal);
  const startsInPlugin = allWires.some(({ id, caller }) => id === target && caller.startsInPlugin);
  const { root } = artifact;
  return { server: forTarget, root, cwd: startsInPlugin && !server.asWritten ? root : workspace, env };
}
