import type { KernelEvent } from '../../../generated/types.ts';
import type { PluginOptions } from '../worker-contract.ts';
import type { AgentContext } from './context.ts';
import type { RenderEvents } from './render-events.ts';

/** One request, on any surface: its context, its deadline, and what it reports. */
export interface RequestScope {
  readonly options: PluginOptions;
  readonly context: AgentContext;
  readonly events: RenderEvents;
  kernel(event: Omit<KernelEvent, 'at' | 'sequence'>): void;
  /** Starts a clock. The function that comes back reports the timing and gives its duration. */
  time(phase: string): () => number;
  /** Replaces the deadline, counting from now. */
  allow(maxElapsedMs?: number): void;
  /** Stops the deadline's clock, until the function that comes back is called. One pause at a time. */
  pause(): () => void;
  /** Runs work where `agent()` finds this request. Rejects as soon as the signal aborts, whatever the work does. */
  run<Result>(work: () => Result | Promise<Result>): Promise<Result>;
  /** Runs the route's handler so, and reports its start, its time and the outcome that its result has. */
  handle(handler: () => unknown, outcomeOf: (result: unknown) => KernelEvent['outcome']): Promise<unknown>;
  /** Waits for the reads and dispatches that the route did not await. Rejects if one of those is refused. */
  finishState(): Promise<void>;
  abort(reason: unknown): void;
  /** Nothing is reported after this, not even by work that goes on. */
  close(): void;
}
