import { join } from 'node:path';
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type GetPromptResult,
  LOG_LEVEL_META_KEY,
  type Prompt,
  ProtocolError,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
  Server,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server';
import type { JsonObject, Progress } from '../../../generated/types.ts';
import { type Fields, fields, isObject } from '../../base/json.ts';
import { wireNamed, workspaceCapabilities } from '../../hosts/wire/index.ts';
import { leavesOf } from '../document/document.ts';
import type { McpCall, McpWorker, Observation, RouteClient } from '../worker-contract.ts';
import { resultForModel, schemaForModel } from './for-model.ts';
import { directLine, type Line } from './line.ts';
import { errorCodes } from './projection.ts';
import { createRoundTrips } from './round-trips.ts';

/** An App's compiled HTML. Hosts take its CSP and permissions from what they read, so those are repeated. */
async function readApp({ uri, mimeType, _meta }: Resource, file: string): Promise<ReadResourceResult> {
  const text = await process.getBuiltinModule('node:fs/promises').readFile(file, 'utf8');
  return { contents: [{ uri, mimeType, text, _meta }] };
}

interface ProgressParams {
  readonly progress: number;
  readonly total?: number | undefined;
  readonly message?: string | undefined;
}

/** Passes on reports and Progress fallbacks, but only those that advance: MCP requires it. */
function observeProgress(notify: (params: ProgressParams) => void): (observation: Observation) => void {
  let last = Number.NEGATIVE_INFINITY;

  function advance({ completed, total, message }: Progress): void {
    if (completed <= last) return;
    last = completed;
    notify({ progress: completed, total, message });
  }

  return (observation) => {
    if (observation.type !== 'render') return;
    const { event } = observation;
    if (event.type === 'progress') advance(event);
    if (event.type !== 'shell' && event.type !== 'replace') return;
    // Later fallbacks wait their turn, or the last would silence all the others.
    const first = leavesOf(event.document.root).find((node) => node.kind === 'progress');
    if (first) advance(first);
  };
}

/** Each request of a call has its own token, if it wants progress. */
function observeLine(line: Line): McpCall['observe'] {
  if (line.request()?._meta?.progressToken === undefined) return undefined;
  return observeProgress((params) => {
    const request = line.request();
    const progressToken = request?._meta?.progressToken;
    if (progressToken === undefined) return;
    request
      ?.notify({ method: 'notifications/progress', params: { progressToken, ...params } })
      .catch(console.error);
  });
}

type Kind = 'tool' | 'resource' | 'prompt';
type Named = { readonly name: string } & Pick<McpCall, 'input' | 'uri'>;

/** The lists that the compiler wrote, so that listing loads no route. */
export interface Catalog {
  readonly tools: Tool[];
  readonly resources: Resource[];
  readonly resourceTemplates: ResourceTemplateType[];
  readonly prompts: Prompt[];
  /** The HTML file of each resource that is an App, by URI, as a path from the plugin's folder. */
  readonly appFiles: Readonly<Record<string, string>>;
}

async function findResource(catalog: Catalog, uri: string): Promise<{ name: string; input: unknown }> {
  const fixed = catalog.resources.find((resource) => resource.uri === uri);
  if (fixed) return { name: fixed.name, input: {} };
  const { matchUri } = await import('./uri-template.ts');
  // Of two templates that match, the one with more fixed text is the more specific.
  const fixedLength = ({ uriTemplate }: ResourceTemplateType): number =>
    uriTemplate.replace(/\{.*?\}/g, '').length;
  for (const { name, uriTemplate } of catalog.resourceTemplates.toSorted(
    (a, b) => fixedLength(b) - fixedLength(a),
  )) {
    const input = matchUri(uriTemplate, uri);
    if (input) return { name, input };
  }
  throw new ResourceNotFoundError(uri);
}

function mayBeTask({ execution }: Tool): boolean {
  return (execution?.taskSupport ?? 'forbidden') !== 'forbidden';
}

export async function createServer(
  worker: McpWorker,
  catalog: Catalog,
  era: 'legacy' | 'modern',
): Promise<Server> {
  const { plugin, server: serverName, routes } = worker.options;
  const { tools, resources, resourceTemplates, prompts } = catalog;
  const server = new Server(
    { name: serverName, version: plugin.version },
    {
      capabilities: {
        tools: {},
        resources: { subscribe: true },
        prompts: {},
        logging: {},
        completions: {},
        experimental: workspaceCapabilities(),
      },
    },
  );
  const roundTrips = createRoundTrips<JsonObject>();
  /** From 2026-07-28 the SDK keeps these, for `subscriptions/listen`. */
  const subscribed = new Set<string>();
  const tasks = tools.some(mayBeTask) ? (await import('./tasks.ts')).serveTasks(server) : undefined;

  /** From 2026-07-28 each request describes its client. Before that, `initialize` did. */
  function clientOf({ mcpReq }: ServerContext): { name?: string; capabilities: Fields } {
    const meta: Record<string, unknown> = { ...mcpReq.envelope };
    const info = meta[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
    const capabilities = meta[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
    return {
      name: isObject(info) ? String(info.name) : undefined,
      capabilities: fields(capabilities),
    };
  }

  function listTools(context: ServerContext): Tool[] {
    const rules = wireNamed(clientOf(context).name)?.caller.results;
    return tools.map((tool) =>
      rules && tool.outputSchema ? { ...tool, outputSchema: schemaForModel(rules, tool.outputSchema) } : tool,
    );
  }

  function toolResult(name: string, result: JsonObject, context: ServerContext): JsonObject {
    const client = clientOf(context);
    const { results, toolUseKey = '' } = wireNamed(client.name)?.caller ?? {};
    // Only the model's own call has this id. An App's comes through the same client.
    if (!results || !context.mcpReq._meta?.[toolUseKey]) return result;
    const tool = tools.find((each) => each.name === name);
    return resultForModel(results, result, {
      schema: tool?.outputSchema !== undefined,
      app:
        'io.modelcontextprotocol/ui' in fields(client.capabilities.extensions) &&
        'resourceUri' in fields(tool?._meta?.ui),
    });
  }

  function resourceChanged(uri: string): void {
    if (era === 'modern' || subscribed.has(uri)) server.sendResourceUpdated({ uri }).catch(console.error);
  }

  function routeClient(line: Line, routeId: string, { elicitation, sampling }: Fields): RouteClient {
    // One that names no mode has forms.
    const hasForms = isObject(elicitation) && ('form' in elicitation || !('url' in elicitation));
    return {
      ask: hasForms
        ? async (...asked) => (await import('./questions.ts')).askUser(line, ...asked)
        : undefined,
      sample: sampling
        ? async (...asked) => (await import('./questions.ts')).askModel(line, ...asked)
        : undefined,
      log(level, data) {
        const request = line.request();
        // From 2026-07-28 a client gets no log unless it names a level, and Claude Code and Codex name none.
        if (!request || (era === 'modern' && !(LOG_LEVEL_META_KEY in fields(request.envelope)))) return false;
        request.log(level, data, routeId).catch(console.error);
        return true;
      },
      resourceChanged,
    };
  }

  function routeIdOf(kind: Kind, name: string): string {
    const routeId = `${kind}:${serverName}/${name}`;
    if (routeId in routes) return routeId;
    throw new ProtocolError(errorCodes.invalidParams, `There is no ${kind} "${name}".`);
  }

  async function run(
    kind: Kind,
    { name, ...call }: Named,
    context: ServerContext,
    line: Line,
    observe = observeLine(line),
  ): Promise<JsonObject> {
    const routeId = routeIdOf(kind, name);
    const client = clientOf(context);
    const { response, failure } = await worker.call({
      ...call,
      routeId,
      clientName: client.name,
      client: routeClient(line, routeId, client.capabilities),
      meta: context.mcpReq._meta,
      signal: line.signal,
      observe,
    });
    // The client gets the bare message. The host's log gets the stack.
    if (failure && 'stack' in failure && !line.signal.aborted) console.error(`${routeId}: ${failure.stack}`);
    if ('error' in response) throw new ProtocolError(response.error.code, response.error.message);
    return kind === 'tool' ? toolResult(name, response.result, context) : response.result;
  }

  function serve<Result>(kind: Kind, call: Named, context: ServerContext): Promise<Result> {
    const start = (line: Line): Promise<JsonObject> => run(kind, call, context, line);
    const answer =
      era === 'modern' ? roundTrips(routeIdOf(kind, call.name), context, start) : start(directLine(context));
    return answer as Promise<Result>;
  }

  server.setRequestHandler('tools/list', (_request, context) => ({ tools: listTools(context) }));
  server.setRequestHandler('resources/list', () => ({ resources }));
  server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates }));
  server.setRequestHandler('prompts/list', () => ({ prompts }));
  server.setRequestHandler('tools/call', ({ params }, context) => {
    const call = { name: params.name, input: params.arguments };
    const { _meta: meta = {}, signal } = context.mcpReq;
    const ofHook = worker.hook?.({ ...call, input: call.input ?? {}, meta, signal });
    if (ofHook) return ofHook;
    const support = tasks && tools.find(({ name }) => name === params.name)?.execution?.taskSupport;
    const isTask = support === 'required' || (support === 'optional' && tasks?.isWanted(context));
    if (!tasks || !isTask) return serve<CallToolResult>('tool', call, context);
    return tasks.start(context, (line, onStatus) => {
      const observe = observeProgress(({ message }) => message && onStatus(message));
      return run('tool', call, context, line, observe) as Promise<CallToolResult>;
    });
  });
  server.setRequestHandler('resources/read', async ({ params: { uri } }, context) => {
    const listed = resources.find((resource) => resource.uri === uri);
    const appFile = listed && catalog.appFiles[uri];
    if (appFile) return readApp(listed, join(worker.options.root, appFile));
    return serve<ReadResourceResult>('resource', { ...(await findResource(catalog, uri)), uri }, context);
  });
  server.setRequestHandler('prompts/get', ({ params }, context) =>
    serve<GetPromptResult>('prompt', { name: params.name, input: params.arguments }, context),
  );
  server.setRequestHandler('resources/subscribe', async ({ params: { uri } }) => {
    await findResource(catalog, uri);
    subscribed.add(uri);
    return {};
  });
  server.setRequestHandler('resources/unsubscribe', ({ params: { uri } }) => {
    subscribed.delete(uri);
    return {};
  });
  server.setRequestHandler('completion/complete', async ({ params }, context) => {
    const { ref, argument } = params;
    const nameOf = (uri: string): string =>
      (
        resourceTemplates.find((each) => each.uriTemplate === uri) ??
        resources.find((each) => each.uri === uri)
      )?.name ?? uri;
    const completion = await worker.complete({
      routeId:
        ref.type === 'ref/prompt' ? routeIdOf('prompt', ref.name) : routeIdOf('resource', nameOf(ref.uri)),
      argument,
      others: params.context?.arguments ?? {},
      clientName: clientOf(context).name,
      meta: context.mcpReq._meta,
      signal: context.mcpReq.signal,
    });
    return { completion };
  });
  return server;
}
