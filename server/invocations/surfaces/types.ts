import type { AgentDocument, Diagnostic, McpRoute, Outcome, Projection } from '../../../generated/types.ts';
import type { Artifact } from '../../epochs/types.ts';
import type { ChildPool } from '../../processes/pool.ts';
import type { ProcessResult } from '../../processes/types.ts';

/** A route, and the server that owns it in the manifest. */
export interface Target {
  readonly route: McpRoute;
  readonly server: string;
}

export interface SurfaceRun extends Target {
  readonly artifact: Artifact;
  readonly invocationId: string;
  readonly input: unknown;
  readonly pool: ChildPool;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
  observe(message: unknown): void;
}

/** How a run ended. Only one that completed has an outcome. */
export interface SurfaceResult {
  readonly outcome?: Outcome;
  readonly diagnostics: readonly Diagnostic[];
  readonly document?: AgentDocument;
  readonly projection?: Projection;
  readonly process?: ProcessResult;
}
