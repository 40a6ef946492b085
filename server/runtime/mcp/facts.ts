import { wireNamed } from '../../hosts/wire/index.ts';
import { available, type RequestFacts, unavailable } from '../request/context.ts';
import type { McpCall, McpWorkerOptions } from '../worker-contract.ts';

const { realpathSync } = process.getBuiltinModule('node:fs');
const { isAbsolute, resolve } = process.getBuiltinModule('node:path');

function textAt(
  record: Readonly<Record<string, unknown>> | undefined,
  key: string | undefined,
): string | undefined {
  const value = key && record?.[key];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A host that cannot expand a variable passes its name on, and that is no path. */
function folderIn(variable: string | undefined): string | undefined {
  const path = textAt(process.env, variable);
  return path && isAbsolute(path) ? resolve(path) : undefined;
}

function workingFolder(pluginRoot: string): RequestFacts['workspace'] {
  try {
    const root = process.cwd();
    if (root !== realpathSync.native(pluginRoot)) return available('cwd', { root });
    return unavailable("The host started the server in the plugin's folder, and named no other.");
  } catch {
    return unavailable("The working folder or the plugin's folder no longer exists.");
  }
}

/** Reads the environment anew for each call, since a pooled process learns its own late. */
export function mcpFacts(options: McpWorkerOptions, call: McpCall): RequestFacts {
  const wire = wireNamed(call.clientName);
  const caller = wire?.caller;
  const toolUseId = textAt(call.meta, caller?.toolUseKey);
  const sentSession = textAt(call.meta, caller?.sessionKey);
  const sessionId = sentSession ?? textAt(process.env, caller?.sessionVariable);
  const threadId = textAt(call.meta, caller?.threadKey);
  const workspace = folderIn(caller?.workspaceVariable);
  const givenRoot = folderIn('AGENT_BUNDLE_PLUGIN_ROOT');
  const root = givenRoot ?? options.root;
  return {
    invocation: {
      id: call.invocationId ?? crypto.randomUUID(),
      routeId: call.routeId,
      surface: 'mcp',
      startedAt: new Date().toISOString(),
      ...(toolUseId ? { toolUseId } : {}),
    },
    host: wire ? available('client', { name: wire.id }) : unavailable('The client is not a known host.'),
    session: sessionId
      ? available(sentSession ? 'request' : 'environment', { sessionId })
      : unavailable('The client named no session.'),
    workspace: workspace ? available('environment', { root: workspace }) : workingFolder(root),
    plugin: available(givenRoot ? 'environment' : 'artifact', { ...options.plugin, root }),
    lineage:
      threadId && sessionId && threadId !== sessionId
        ? available('request', { agentId: threadId })
        : unavailable('The client named no subagent.'),
    terminal: unavailable('An MCP server has no terminal.'),
  };
}
