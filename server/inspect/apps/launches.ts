import { existsSync } from 'node:fs';
import type { AppLaunch, Manifest, McpExecutable, Target } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allHosts, allInstalls } from '../../hosts/index.ts';
import { resolveStart } from '../../plugin/servers/start.ts';
import { findHost } from '../../ship/installs/host-command.ts';

const folderVariables = allHosts.flatMap(({ servers: { folders } }) =>
  Object.keys(folders).map((name) => `\${${name}}`),
);

/** The targets that a host on this machine loads, each host's own first. */
function installedTargets(env: Environment): Target[] {
  const installed = allInstalls.filter((install) =>
    install.method === 'marketplace' ? findHost(install, env) : existsSync(install.home(env)),
  );
  return [...installed.map(({ host }) => host), ...installed.flatMap(({ targets }) => targets)];
}

/** Undefined when the target's host would leave another host's folder variable unexpanded in the command. */
function identityOf(server: McpExecutable, target: Target): string | undefined {
  const start = resolveStart({ ...server, hosts: [target] }, { root: '/plugin', cwd: '/project', env: {} });
  if (start.transport !== 'stdio') return sha256(JSON.stringify(start));
  const { command, args, cwd, env } = start;
  const words = [command, ...args, cwd].join(' ');
  if (folderVariables.some((variable) => words.includes(variable))) return undefined;
  // What a host sets for every server makes no launch different.
  const declared = Object.keys(server.launch?.env ?? {}).sort();
  return sha256(JSON.stringify([command, args, cwd, declared.map((name) => [name, env[name]])]));
}

/** The server's targets, grouped by how they start it. Those of an installed host come first. */
export function launchesOf({ executables }: Manifest, serverName: string, env: Environment): AppLaunch[] {
  const servers = executables.mcpServers.filter(({ name }) => name === serverName);
  if (servers.length === 0) {
    const known = [...new Set(executables.mcpServers.map(({ name }) => name))].join(', ') || 'none';
    throw new DiagnosticError('AB8281', `The build has no MCP server "${serverName}". It has: ${known}.`);
  }
  const launches = new Map<string, AppLaunch>();
  for (const target of new Set([...installedTargets(env), ...servers.flatMap(({ hosts }) => hosts)])) {
    const server = servers.find(({ hosts }) => hosts.includes(target));
    const id = server && identityOf(server, target)?.slice(0, 16);
    if (!id) continue;
    const launch = launches.get(id) ?? { id, target, targets: [], remote: server.remote !== undefined };
    launch.targets.push(target);
    launches.set(id, launch);
  }
  return [...launches.values()];
}

/** The launch of `?target=`, or the only one. */
export function chooseLaunch(launches: readonly AppLaunch[], target: string | undefined): AppLaunch {
  const [first, second] = launches.filter(
    ({ targets }) => target === undefined || targets.some((known) => known === target),
  );
  if (first && !second) return first;
  const choices = launches.map((launch) => `?target=${launch.target}`).join(' or ');
  if (second)
    throw new DiagnosticError('AB8023', `The hosts start this server differently. Add ${choices}.`, {
      status: 409,
    });
  const message = choices
    ? `The server has no launch for the target "${target}". Use ${choices}.`
    : 'No host can start this server. `agent-bundle validate` says why.';
  throw new DiagnosticError('AB8023', message);
}
