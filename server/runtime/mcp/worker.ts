import type { AgentDocument } from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import type { Caller } from '../../hosts/contract/wire.ts';
import { wireNamed, workspaceUrlIn } from '../../hosts/wire/index.ts';
import { available, newInvocation, type RequestFacts, unavailable } from '../request/context.ts';
import { loadDefault } from '../request/load-module.ts';
import { asRoute, type RouteRequest, runRoute } from '../request/run-route.ts';
import { openScope } from '../request/scope.ts';
import type { McpAnswer, McpCall, McpWorker, McpWorkerOptions } from '../worker-contract.ts';
import { errorCodes, projectPrompt, projectResource, projectTool } from './projection.ts';

const { realpathSync } = process.getBuiltinModule('node:fs');
const { isAbsolute, resolve } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');

function textAt(record: Readonly<Fields> | undefined, key: string | undefined): string | undefined {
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

function workspaceOf(
  caller: Caller | undefined,
  meta: McpCall['meta'],
  pluginRoot: string,
): RequestFacts['workspace'] {
  const url = workspaceUrlIn(meta);
  try {
    if (url) return available('request', { root: resolve(fileURLToPath(url)) });
  } catch {
    return unavailable('The host named a workspace that is not on this machine.');
  }
  const root = folderIn(caller?.workspaceVariable);
  return root ? available('environment', { root }) : workingFolder(pluginRoot);
}

/** Reads the environment anew for each call, since a pooled process learns its own late. */
function mcpFacts(options: McpWorkerOptions, call: Omit<McpCall, 'input'>): RequestFacts {
  const wire = wireNamed(call.clientName);
  const caller = wire?.caller;
  const toolUseId = textAt(call.meta, caller?.toolUseKey);
  const sentSession = textAt(call.meta, caller?.sessionKey);
  const sessionId = sentSession ?? textAt(process.env, caller?.sessionVariable);
  const threadId = textAt(call.meta, caller?.threadKey);
  const givenRoot = folderIn('AGENT_BUNDLE_PLUGIN_ROOT');
  const root = givenRoot ?? options.root;
  return {
    invocation: { ...newInvocation('mcp', call.routeId, call.invocationId), ...(toolUseId && { toolUseId }) },
    host: wire ? available('client', { name: wire.id }) : unavailable('The client is not a known host.'),
    session: sessionId
      ? available(sentSession ? 'request' : 'environment', { sessionId })
      : unavailable('The client named no session.'),
    workspace: workspaceOf(caller, call.meta, root),
    plugin: available(givenRoot ? 'environment' : 'artifact', { ...options.plugin, root }),
    lineage:
      threadId && sessionId && threadId !== sessionId
        ? available('request', { agentId: threadId })
        : unavailable('The client named no subagent.'),
    terminal: unavailable('An MCP server has no terminal.'),
  };
}

interface McpRequest extends RouteRequest {
  project(document: AgentDocument): McpAnswer['response'];
}

type LoadRoute = (routeId: string) => Promise<unknown>;

async function prepare(call: McpCall, load: LoadRoute): Promise<McpRequest> {
  const route = asRoute(await load(call.routeId), call.routeId);
  const { uri: template, mimeType, description } = route.config;
  const input = call.input ?? {};
  if (route.kind === 'tool') return { route, input, project: projectTool };
  if (template === undefined)
    return { route, input, project: (document) => projectPrompt(document, description) };
  const { uri, variables } = (await import('./uri-template.ts')).fillUri(template, input);
  return {
    route,
    input: variables,
    project: (document) => projectResource(document, call.uri ?? uri, mimeType),
  };
}

export async function answerCall(
  options: McpWorkerOptions,
  call: McpCall,
  load: LoadRoute,
): Promise<McpAnswer> {
  const scope = openScope(options, mcpFacts(options, call), call.signal, call.observe);
  try {
    const outcome = await runRoute(scope, () => prepare(call, load), call.client);
    if ('document' in outcome) {
      const endProjection = scope.time('projection');
      const response = outcome.request.project(outcome.document);
      endProjection();
      return { response, document: outcome.document, failure: outcome.failure };
    }
    const { failure, message } = outcome;
    // A tool's failure is a result, so that the model reads it and can correct its call.
    if (call.routeId.startsWith('tool:')) {
      return { failure, response: { result: { content: [{ type: 'text', text: message }], isError: true } } };
    }
    const code = failure.kind === 'invalid-input' ? errorCodes.invalidParams : errorCodes.internal;
    return { failure, response: { error: { code, message } } };
  } finally {
    scope.close();
  }
}

export function createMcpWorker(options: McpWorkerOptions): McpWorker {
  async function load(routeId: string): Promise<unknown> {
    const path = options.routes[routeId];
    if (typeof path !== 'string') throw new Error(`The server "${options.server}" has no route ${routeId}.`);
    return loadDefault(options.root, path);
  }
  return {
    options,
    call: (call) => answerCall(options, call, load),
    async complete(call) {
      const route = asRoute(await load(call.routeId), call.routeId);
      const { complete } = await import('./complete.ts');
      const scope = openScope(options, mcpFacts(options, call), call.signal);
      return complete(scope, route, call).finally(scope.close);
    },
  };
}
