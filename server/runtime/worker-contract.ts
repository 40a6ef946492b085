import type {
  AgentDocument,
  JsonObject,
  KernelEvent,
  McpLogLevel,
  ProviderReport,
  RenderEvent,
  RequestContext,
  Timing,
  UserOption,
} from '../../generated/types.ts';

/** What the runtime reports while it serves one request. */
export type Observation =
  | { readonly type: 'context'; readonly context: RequestContext }
  | { readonly type: 'kernel'; readonly event: KernelEvent }
  | { readonly type: 'render'; readonly event: RenderEvent }
  | { readonly type: 'state'; readonly revision: number; readonly state: unknown }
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

export const logLevels: readonly McpLogLevel[] = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
];

/** What `context.ask()` puts to the user. */
export interface UserQuestion {
  readonly message: string;
  /** The form, as the flat JSON Schema of MCP's elicitation. */
  readonly requestedSchema: JsonObject;
}

/** The runtime checks `content` against the route's schema. */
export interface UserReply {
  readonly action: 'accept' | 'decline' | 'cancel';
  readonly content?: unknown;
}

/** What `context.sample()` puts to the model. */
export interface ModelQuestion {
  readonly prompt: string;
  readonly system?: string;
  readonly maxTokens: number;
}

export interface ModelReply {
  readonly text: string;
  /** The name of the model that the client chose. */
  readonly model: string;
  /** Such as `endTurn`, or `maxTokens` for a text that was cut short. */
  readonly stopReason?: string;
}

/**
 * What a route can reach of whoever called it. Questions come one at a time, in the order of asking, and the route's
 * deadline stands still meanwhile. `signal` aborts when the answer is no longer wanted. A rejection reaches the handler.
 */
export interface RouteClient {
  /** Without it, `context.ask()` fails with AB4541. */
  readonly ask?: (question: UserQuestion, signal: AbortSignal) => Promise<UserReply>;
  /** Without it, `context.sample()` fails with AB4541. */
  readonly sample?: (question: ModelQuestion, signal: AbortSignal) => Promise<ModelReply>;
  /** Says whether the client takes a log. Otherwise that goes to stderr. */
  readonly log?: (level: McpLogLevel, data: unknown) => boolean;
  readonly resourceChanged?: (uri: string) => void;
}

export interface McpCall {
  readonly routeId: string;
  /** A tool's or prompt's arguments, or the variables of a resource's URI template. */
  readonly input: unknown;
  /** The URI that a client read. Without it, the route's template is filled from `input`. */
  readonly uri?: string;
  readonly invocationId?: string;
  readonly clientName?: string;
  readonly meta?: Readonly<Record<string, unknown>>;
  readonly client?: RouteClient;
  readonly signal: AbortSignal;
  readonly observe?: (observation: Observation) => void;
}

export interface McpCompletionCall extends Pick<McpCall, 'routeId' | 'clientName' | 'meta' | 'signal'> {
  /** What the user has typed so far. */
  readonly argument: { readonly name: string; readonly value: string };
  readonly others: Readonly<Record<string, string>>;
}

export type Completion = { values: string[]; total: number; hasMore: boolean };

/** A call of a tool that may be a shared hook. */
export interface HookCall {
  readonly name: string;
  readonly input: JsonObject;
  readonly meta: JsonObject;
  readonly signal: AbortSignal;
}

export type HookResult = { content: [{ type: 'text'; text: string }]; isError: boolean };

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
  /** Suggests values for an argument of a prompt, or a variable of a resource. Rejects when the route's code fails. */
  complete(call: McpCompletionCall): Promise<Completion>;
  /** The tool result that a host takes for the hook's output. Undefined when no hook has that name. */
  hook?(call: HookCall): Promise<HookResult> | undefined;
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
  readonly userConfig?: readonly UserOption[];
}

/** What the compiler writes into a worker module. */
export interface McpWorkerOptions extends PluginOptions {
  readonly server: string;
  /** Each route's module, as a path from `root`, by route id. */
  readonly routes: Readonly<Record<string, string>>;
}
