import type { AgentDocument, KernelEvent } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { checkedSize, createDocument, valueDocument } from '../document/document.ts';
import { isJsx } from '../document/element.ts';
import type { Rendered } from '../document/render.ts';
import { InvalidInput, InvalidResult, messageOf } from '../errors.ts';
import type { LoadedRoute } from '../route.ts';
import type { RouteClient, RouteFailure } from '../worker-contract.ts';
import { openMcpContext } from './mcp-context.ts';
import { clip } from './render-events.ts';
import { conformDocument, parseInput, parseResult } from './schemas.ts';
import { Timeout } from './scope.ts';
import type { RequestScope } from './types.ts';

/** A route, and the input that its schema has yet to check. */
export interface RouteRequest {
  readonly route: LoadedRoute;
  readonly input: unknown;
}

/** A throw inside a boundary fails the request, and still leaves a document to send. */
type RouteOutcome<Request> =
  | { readonly request: Request; readonly document: AgentDocument; readonly failure?: RouteFailure }
  | { readonly failure: RouteFailure; readonly message: string };

/** The default export of a route's module. */
export function asRoute(exported: unknown, routeId: string): LoadedRoute {
  if (isRoute(exported)) return exported;
  throw new Error(`The default export of ${routeId} is not a route.`);
}

function isRoute(value: unknown): value is LoadedRoute {
  return isObject(value) && isObject(value.config) && typeof value.handler === 'function';
}

function toFailure(error: unknown, isLoaded: boolean): RouteFailure {
  if (error instanceof InvalidInput) return { kind: 'invalid-input', issues: error.issues };
  if (error instanceof Timeout) return { kind: 'timeout', maxElapsedMs: error.maxElapsedMs };
  if (error instanceof InvalidResult) return { kind: 'invalid-result', message: error.message };
  const stack = error instanceof Error && error.stack ? { stack: error.stack } : {};
  return { kind: isLoaded ? 'threw' : 'load', message: messageOf(error), ...stack };
}

function errorIdentity(error: unknown): NonNullable<KernelEvent['error']> {
  const name = error instanceof Error ? String(error.name).slice(0, 128) : 'Error';
  return isObject(error) && typeof error.code === 'string'
    ? { name, code: error.code.slice(0, 128) }
    : { name };
}

async function plainDocument({ config }: LoadedRoute, result: unknown): Promise<AgentDocument> {
  const { resultSchema } = config;
  const document =
    typeof result === 'string' && !resultSchema
      ? createDocument([{ kind: 'text', text: result }])
      : valueDocument(resultSchema ? await parseResult(resultSchema, result) : result);
  checkedSize(document);
  return document;
}

async function toDocument(scope: RequestScope, route: LoadedRoute, result: unknown): Promise<Rendered> {
  const { options, context, events } = scope;
  const plain = isJsx(result) ? undefined : await plainDocument(route, result);
  const layouts = options.layouts && (await import('./layouts.ts'));
  const wrapped = await layouts?.wrapInLayouts(options, context, plain ? { plain } : { jsx: result });
  if (plain && !wrapped) {
    events.emit({ type: 'shell', document: plain });
    return { document: plain, thrown: [] };
  }
  const { renderJsx } = await import('../document/render.ts');
  const rendered = await renderJsx(wrapped ?? result, events, context.signal);
  const { resultSchema } = route.config;
  // A plain value has been through the schema, whose transforms must not run twice.
  if (!resultSchema || (plain && JSON.stringify(plain.value) === JSON.stringify(rendered.document.value)))
    return rendered;
  const document = await conformDocument(resultSchema, rendered.document);
  checkedSize(document);
  return { ...rendered, document };
}

/** Loads a route and runs it to a document, the same way for every surface. Never rejects. */
export async function runRoute<Request extends RouteRequest>(
  scope: RequestScope,
  load: () => Promise<Request>,
  client: RouteClient = {},
): Promise<RouteOutcome<Request>> {
  const { context, withdraw } = openMcpContext(scope, client);
  let phase: KernelEvent['phase'] = 'execute';
  let isLoaded = false;
  try {
    scope.kernel({ kind: 'execute.start', phase });
    scope.allow();
    const request = await scope.run(load);
    const { config, handler } = request.route;
    isLoaded = true;
    scope.allow(config.render?.maxElapsedMs);
    const input = await scope.run(() => parseInput(config.inputSchema, request.input));

    phase = 'handler';
    const handle = (): unknown => handler(input, context);
    const result = await scope.handle(handle, () => 'render');

    phase = 'render';
    scope.kernel({ kind: 'render.start', phase });
    const endRender = scope.time(phase);
    const { document, thrown } = await scope.run(() => toDocument(scope, request.route, result));
    await scope.finishState();
    scope.events.emit({ type: 'complete', document });
    scope.kernel({ kind: 'render.finish', phase, durationMs: endRender() });
    if (thrown.length === 0) return { request, document };
    scope.kernel({ kind: 'failure', phase, error: errorIdentity(thrown[0]) });
    return { request, document, failure: toFailure(thrown[0], isLoaded) };
  } catch (error) {
    const failure = toFailure(error, isLoaded);
    const message = clip(messageOf(error));
    await scope.finishState().catch(() => {});
    scope.abort(error);
    if (phase !== 'execute') scope.events.emit({ type: 'error', error: { code: failure.kind, message } });
    scope.kernel({ kind: 'failure', phase, error: errorIdentity(error) });
    return { failure, message };
  } finally {
    withdraw();
  }
}
