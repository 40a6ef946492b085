import type { HookExecutable, JsonObject, Manifest } from '../../../generated/types.ts';
import { subagentFields } from '../../hosts/contract/wire.ts';
import { getHost } from '../../hosts/index.ts';
import { forwardedTo } from '../../hosts/shared/mcp-document.ts';
import { resolveLaunch } from '../../runtime/mcp/launch.ts';

export const hookServerName = (plugin: string): string => `${plugin}-hooks`;

/** Whether this is the server that the build adds for shared hooks alone. */
export function isHookServer({ application, routes }: Manifest, name: string): boolean {
  const server = routes.servers.find((each) => each.name === name);
  return name === hookServerName(application.name) && server?.routes.length === 0;
}

/** What is left of an event's envelope when the host has passed it to a shared hook. */
export function sharedEnvelope({ shared }: HookExecutable, envelope: JsonObject): JsonObject {
  if (!shared) return envelope;
  const kept = [...shared.fields, ...subagentFields];
  return Object.fromEntries(Object.entries(envelope).filter(([key]) => kept.includes(key)));
}

/** A shared hook has its server's environment, of which a host may keep most from it. */
export function sharedEnvironment(
  { host, shared }: HookExecutable,
  { root, manifest }: { readonly root: string; readonly manifest: Manifest },
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const launch = manifest.executables.mcpServers.find(({ name }) => name === shared?.server)?.launch;
  if (!launch) return env;
  const { inherited } = getHost(host).servers;
  const kept = inherited && [...inherited, ...forwardedTo(launch)].map((name) => [name, env[name]]);
  return { ...(kept ? Object.fromEntries(kept) : env), ...resolveLaunch(launch, root, env).env };
}
