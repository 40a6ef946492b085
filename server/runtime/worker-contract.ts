import type {
  AgentDocument,
  KernelEvent,
  ProviderReport,
  RenderEvent,
  RequestContext,
  Timing,
} from '../../generated/types.ts';

/** What the runtime reports while it serves one request. */
export type Observation =
  | { readonly type: 'context'; readonly context: RequestContext }
  | { readonly type: 'kernel'; readonly event: KernelEvent }
  | { readonly type: 'render'; readonly event: RenderEvent }
  | { readonly type: 'timing'; readonly timing: Timing }
  | { readonly type: 'provider'; readonly provider: ProviderReport };

export interface InputIssue {
  /** A JSON Pointer into the input. */
  readonly pointer: string;
  readonly message: string;
}

export type RouteFailure =
  | { readonly kind: 'invalid-input'; readonly issues: readonly InputIssue[] }
  | { readonly kind: 'timeout'; readonly maxElapsedMs: number }
  | { readonly kind: 'load' | 'threw' | 'invalid-result'; readonly message: string; readonly stack?: string };

export interface McpCall {
  readonly routeId: string;
  /** A tool's or prompt's arguments, or the variables of a resource's URI template. */
  readonly input: unknown;
  /** The URI that a client read. Without it, the route's template is filled from `input`. */
  readonly uri?: string;
  readonly invocationId?: string;
  readonly clientName?: string;
  readonly meta?: Readonly<Record<string, unknown>>;
  readonly signal: AbortSignal;
  readonly observe?: (observation: Observation) => void;
}

export interface McpAnswer {
  /** What goes on the wire. */
  readonly response:
    | { readonly result: Record<string, unknown> }
    | { readonly error: { readonly code: number; readonly message: string } };
  readonly document?: AgentDocument;
  readonly failure?: RouteFailure;
}

/** The default export of a server's `launch.worker`. The stdio server and the Workbench both call it. */
export interface McpWorker {
  readonly options: McpWorkerOptions;
  /** Never rejects: whatever goes wrong is in the answer. A cancelled call has the failure `threw`. */
  call(call: McpCall): Promise<McpAnswer>;
}

/** What the compiler writes into every entry. */
export interface PluginOptions {
  /** The artifact's folder. */
  readonly root: string;
  readonly plugin: { readonly name: string; readonly version: string };
  /** By the name that `provider()` takes. Each module here is a path from `root`. */
  readonly providers?: Readonly<Record<string, { readonly id: string; readonly path: string }>>;
  /** Each layout's module, by route id. */
  readonly layouts?: Readonly<Record<string, string>>;
  /** The module that defines the state. */
  readonly state?: string;
}

/** What the compiler writes into a worker module. */
export interface McpWorkerOptions extends PluginOptions {
  readonly server: string;
  /** Each route's module, as a path from `root`, by route id. */
  readonly routes: Readonly<Record<string, string>>;
}
