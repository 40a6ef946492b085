import type {
  AgentDocument,
  AskedQuestion,
  Target as BuildTarget,
  ClientAbilities,
  Diagnostic,
  InvocationEvent,
  InvocationSummary,
  Manifest,
  Outcome,
  Projection,
  RunState,
  Workspace,
} from '../../../../generated/types.ts';
import type { Clock } from '../../../base/processes/clock.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import type { ChildPool } from '../../../compile/pool/pool.ts';
import type { Artifact } from '../../../plugin/artifact/types.ts';
import { hooksOf } from '../../../plugin/hooks/hooks.ts';
import type { Answerer } from '../../mcp/answers.ts';
import type { CompileLive } from '../live-source.ts';

/** The route of a run. */
export interface Target {
  readonly route: {
    readonly id: string;
    readonly kind: InvocationSummary['kind'];
    readonly source: string;
    readonly maxElapsedMs?: number;
  };
  /** The MCP server that owns it. */
  readonly server?: string;
}

export interface SurfaceRun extends Target {
  readonly artifact: Artifact;
  readonly invocationId: string;
  readonly input: unknown;
  /** Answers the route's questions. `stopped` resolves at one that gets none, and `clock` stands still meanwhile. */
  readonly user: { readonly answerer: Answerer; readonly stopped: Promise<undefined>; readonly clock: Clock };
  readonly can: Required<ClientAbilities>;
  readonly pool: ChildPool;
  /** The plugin's source. */
  readonly projectRoot: string;
  readonly workspace: Workspace;
  /** The host whose way of starting a server applies. The default is the first that has it. */
  readonly host?: BuildTarget;
  /** The environment that the run's processes start from. */
  readonly inherited: NodeJS.ProcessEnv;
  /** Added to it. */
  readonly env: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
  readonly compileLive: CompileLive;
  observe(message: unknown): void;
}

/** How a run ended. Only one that completed has an outcome. */
export interface SurfaceResult {
  readonly outcome?: Outcome;
  readonly diagnostics: readonly Diagnostic[];
  readonly document?: AgentDocument;
  readonly projection?: Projection;
  readonly event?: InvocationEvent;
  /** The result, where no document holds it. */
  readonly result?: unknown;
  readonly questions?: AskedQuestion[];
  readonly state?: RunState;
  readonly process?: ProcessResult;
}

export function outcomeOf(isError: boolean, summary = 'Denied.'): Outcome {
  return isError ? { kind: 'represented-error', summary } : { kind: 'success' };
}

export function findTarget(manifest: Manifest, routeId: string): Target | undefined {
  for (const { name, routes } of manifest.routes.servers) {
    const route = routes.find(({ id }) => id === routeId);
    if (route) return { route, server: name };
  }
  const { events, cli, scripts } = manifest.routes;
  const route = [...events, ...cli, ...scripts].find(({ id }) => id === routeId);
  if (route) return { route };
  const [hook] = hooksOf(manifest, routeId);
  return hook && { route: { id: routeId, kind: 'event-route', source: hook.source } };
}

/** Starts a clock. The function that comes back reports the time since as one of the run's timings. */
export function startTiming({ observe }: SurfaceRun, phase: string): (durationMs?: number) => void {
  const [startedAt, began] = [new Date().toISOString(), performance.now()];
  return (durationMs = performance.now() - began) =>
    observe({ type: 'timing', timing: { phase, startedAt, durationMs } });
}
