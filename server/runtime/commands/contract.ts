import type { AgentDocument, CliRoute } from '../../../generated/types.ts';
import type { PluginOptions, RouteFailure } from '../worker-contract.ts';

export interface BinCommand extends Omit<CliRoute, 'inputSchema' | 'resultSchema'> {
  /** The compiled route, as a path from `root`. */
  readonly module: string;
  readonly projectionModule?: string;
}

/** What the compiler writes into the bin. */
export interface BinOptions extends PluginOptions {
  readonly description?: string;
  readonly commands: readonly BinCommand[];
}

/** What the compiler writes into a script's entry. */
export interface ScriptOptions extends PluginOptions {
  readonly routeId: string;
  readonly module: string;
}

export type OutputFormat = 'default' | 'json' | 'ndjson';

/** What a bin or script tells its observer, beyond what it prints. */
export interface CommandReport {
  readonly type: 'command';
  readonly document?: AgentDocument;
  /** What `--json` prints. */
  readonly json?: unknown;
  readonly failure?: RouteFailure;
}

export const exitCodes = { failure: 1, usage: 2, SIGINT: 130, SIGPIPE: 141, SIGTERM: 143 } as const;

export function isExitCode(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 255;
}
