import type { AgentDocument } from '../../../generated/types.ts';
import { loadDefault } from '../request/load-module.ts';
import { asRoute, type RouteRequest, runRoute } from '../request/run-route.ts';
import { openScope } from '../request/scope.ts';
import type { McpAnswer, McpCall, McpWorker, McpWorkerOptions } from '../worker-contract.ts';
import { mcpFacts } from './facts.ts';
import { errorCodes, projectPrompt, projectResource, projectTool } from './projection.ts';

interface McpRequest extends RouteRequest {
  project(document: AgentDocument): McpAnswer['response'];
}

export type LoadRoute = (routeId: string) => Promise<unknown>;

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
    const outcome = await runRoute(scope, () => prepare(call, load));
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
  return { options, call: (call) => answerCall(options, call, load) };
}
