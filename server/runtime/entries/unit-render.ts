import type { UnitRenderSurface } from '../../../generated/types.ts';
import { type Axis, available, newInvocation, type RequestFacts, unavailable } from '../request/context.ts';
import { runRoute } from '../request/run-route.ts';
import { openScope } from '../request/scope.ts';
import type { LoadedRoute } from '../route.ts';
import type { McpCall, McpWorker, PluginOptions } from '../worker-contract.ts';

type ScriptComponent = (props: { argv: readonly string[]; signal: AbortSignal }) => unknown;

export interface UnitOptions extends Pick<UnitRenderSurface, 'args'> {
  readonly context?: {
    readonly [Name in keyof RequestFacts]?: RequestFacts[Name] extends Axis<infer Value> ? Value : never;
  };
  load(): Promise<{ default: LoadedRoute | ScriptComponent }>;
}

function given<Value>(value: Value | undefined): Axis<Value> {
  return value === undefined ? unavailable('The preview was given none.') : available('preview', value);
}

function unitFacts(
  { plugin, root }: PluginOptions,
  { context = {} }: UnitOptions,
  call: McpCall,
): RequestFacts {
  return {
    invocation: newInvocation('unit-render', call.routeId, call.invocationId),
    host: given(context.host),
    session: given(context.session),
    workspace: context.workspace ? given(context.workspace) : available('cwd', { root: process.cwd() }),
    plugin: available('artifact', { ...plugin, root }),
    lineage: given(context.lineage),
    terminal: given(context.terminal),
  };
}

async function loadRoute({ load, args = [] }: UnitOptions): Promise<LoadedRoute> {
  const { default: exported } = await load();
  if (typeof exported !== 'function') return exported;
  return { kind: 'script', config: {}, handler: (_input, { signal }) => exported({ argv: args, signal }) };
}

/** Renders one route to its document, with no protocol around it. */
export function createUnitWorker(options: PluginOptions, unit: UnitOptions): Pick<McpWorker, 'call'> {
  return {
    async call(call) {
      const scope = openScope(options, unitFacts(options, unit, call), call.signal, call.observe);
      const outcome = await runRoute(
        scope,
        async () => ({
          route: await loadRoute(unit),
          input: call.input,
        }),
        call.client,
      );
      scope.close();
      const document = 'document' in outcome ? outcome.document : undefined;
      return { response: { result: {} }, document, failure: outcome.failure };
    },
  };
}
