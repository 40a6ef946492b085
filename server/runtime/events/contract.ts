import type { AgentDocument, EventDecision, EventFamily, Host } from '../../../generated/types.ts';
import type { PluginOptions, RouteFailure } from '../worker-contract.ts';
import type { CanonicalEvent, EventContext } from './types.ts';

export type Answering = (context: EventContext) => unknown;

/** An event route, or the function that the config names as a hook. */
export type HandlerExport = { readonly handler: Answering } | ((...args: unknown[]) => unknown);

/** What the compiler writes into a wrapper. */
export interface EventOptions extends PluginOptions {
  readonly routeId: string;
  readonly event: EventFamily;
  /** Without one, the input is a plain canonical payload. */
  readonly host?: Host;
  /** The handler's ES module, as a path from `root`, or a function that loads it as CommonJS. */
  readonly module: string | (() => { readonly default: HandlerExport });
  /** A gate's view: the name that `render` knows it by, and its module. */
  readonly view?: { readonly name: string; readonly module: string };
  readonly timeoutMs?: number;
  /** Whether the hook denies when it fails. */
  readonly guard?: boolean;
  /** Whether the handler's code can start a process, whose stdout must then be diverted too. */
  readonly startsProcesses?: boolean;
  /** Whether its host has a server answer it. Its wrapper then keeps to the same rules. */
  readonly isShared?: boolean;
}

/** What the compiler writes into a server for each hook that it answers. */
export interface SharedHook extends Omit<EventOptions, keyof PluginOptions> {
  readonly host: Host;
  /** As a path from `root`. */
  readonly wrapper: string;
}

/** How a run ended: with a decision or with a failure. */
export interface EventResult {
  readonly canonical?: CanonicalEvent;
  readonly decision?: EventDecision;
  readonly document?: AgentDocument;
  readonly failure?: {
    readonly kind: RouteFailure['kind'];
    readonly message: string;
    readonly stack?: string;
  };
  /** What the host is told in spite of the failure. */
  readonly refusal?: EventDecision;
}

/** How a wrapper's line on stderr starts when its hook has failed. A guard exits with 0 all the same. */
export const failurePrefix = (routeId: string): string => `${routeId} failed: `;

/** Is in the reason of a guard that denies because it has failed. */
export const guardFailure = 'could not check this, so it is refused.';
