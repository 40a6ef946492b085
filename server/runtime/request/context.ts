import type { AsyncLocalStorage } from 'node:async_hooks';
import type { Host, JsonObject, OptionValue, Progress, Surface } from '../../../generated/types.ts';
import type { StateDefinition, StateHandle } from '../state/define.ts';
import type { UserConfigValues } from '../user-config.ts';

/** One fact about a request and where it came from, or why it is not known. */
export type Axis<Value> =
  | { readonly state: 'available'; readonly source: string; readonly value: Value }
  | { readonly state: 'unavailable'; readonly reason: string };

export function available<Value>(source: string, value: Value): Axis<Value> {
  return { state: 'available', source, value };
}

export function unavailable(reason: string): Axis<never> {
  return { state: 'unavailable', reason };
}

/** What a surface knows about a request before the route runs. */
export interface RequestFacts {
  readonly invocation: JsonObject & {
    readonly id: string;
    readonly routeId: string;
    readonly surface: Surface['kind'];
    readonly startedAt: string;
    /** The host's id for this call, which its hooks see too. */
    readonly toolUseId?: string;
  };
  readonly host: Axis<{ readonly name: Host }>;
  readonly session: Axis<{ readonly sessionId: string }>;
  /** The folder that the user works in. */
  readonly workspace: Axis<{ readonly root: string }>;
  readonly plugin: Axis<{ readonly name: string; readonly version: string; readonly root: string }>;
  /** The subagent that made the request. */
  readonly lineage: Axis<{ readonly agentId: string; readonly agentType?: string }>;
  readonly terminal: Axis<{ readonly isTTY: boolean; readonly columns?: number }>;
}

/** A request that starts now. The dev server gives its `id` to one that it observes. */
export function newInvocation(
  surface: Surface['kind'],
  routeId: string,
  id: string = crypto.randomUUID(),
): RequestFacts['invocation'] {
  return { id, routeId, surface, startedAt: new Date().toISOString() };
}

/** Augment this with the type of each provider's value, by name. */
// biome-ignore lint/suspicious/noEmptyInterface: authors fill it in.
export interface Providers {}

/** Augment this with `state: typeof definition`, and with `config: typeof config`. */
// biome-ignore lint/suspicious/noEmptyInterface: authors fill it in.
export interface Register {}

type ProviderValues = [keyof Providers] extends [never] ? Record<string, unknown> : Providers;

type PluginState = Register extends { readonly state: StateDefinition<infer Schema, infer Events> }
  ? StateHandle<Schema, Events>
  : StateHandle;

type PluginUserConfig = Register extends { readonly config: { readonly userConfig?: infer Declared } }
  ? UserConfigValues<NonNullable<Declared>>
  : Readonly<Record<string, OptionValue | undefined>>;

/** What a provider's factory is given. */
export interface ProviderContext extends RequestFacts {
  readonly signal: AbortSignal;
  readonly state: Pick<PluginState, 'read'>;
  readonly userConfig: PluginUserConfig;
}

/** A handler's second argument, and what `agent()` gives. */
export interface AgentContext extends RequestFacts {
  /** Aborts when the request is cancelled, fails or runs out of time. */
  readonly signal: AbortSignal;
  /** The process that serves the request. */
  readonly process: { readonly pid: number; readonly startedAt: string };
  readonly progress: { report(progress: Progress): void };
  /** The value of a provider in `src/providers`. Its factory runs on first use, once in a request. */
  provider<Name extends keyof ProviderValues>(name: Name): Promise<ProviderValues[Name]>;
  /** The state that `src/state.ts` defines. */
  readonly state: PluginState;
  /** The options that the config declares. To read a required one that is not set throws. */
  readonly userConfig: PluginUserConfig;
}

interface Current {
  storage?: AsyncLocalStorage<AgentContext>;
  only?: AgentContext;
}

// A CommonJS hook loads a second copy of this module with its providers or its view, and both must see its request.
const key: unique symbol = Symbol.for('agent-bundle.current-context');
const shared: typeof globalThis & { [key]?: Current } = globalThis;
shared[key] ??= {};
const current = shared[key];

/** For a process that serves one request, which then need not follow every promise. */
export function setOnlyContext(context: AgentContext): void {
  current.only = context;
}

/** Runs work where `agent()` gives this context. */
export function withContext<Result>(context: AgentContext, work: () => Result): Result {
  if (context === current.only && !current.storage) return work();
  current.storage ??= new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)();
  return current.storage.run(context, work);
}

export const currentContext = (): AgentContext | undefined => current.storage?.getStore() ?? current.only;

/** The context of the request in hand, from any component or helper that a handler reaches. */
export async function agent(): Promise<AgentContext> {
  const context = currentContext();
  if (context) return context;
  throw new Error('agent() was called outside a request. Call it in a handler or a component.');
}
