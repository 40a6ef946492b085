import { existsSync } from 'node:fs';
import type {
  Diagnostic,
  Invocation,
  InvocationListing,
  InvocationMessage,
  InvocationRequest,
  Manifest,
  RunningInvocation,
} from '../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../diagnostics/diagnostic.ts';
import { ensureWorkDirectory, workPath } from '../files/work-directory.ts';
import { createListings, type Listings } from '../mcp/listing/service.ts';
import type { ChildPool } from '../processes/pool.ts';
import type { Reporter } from '../trace/types.ts';
import { type Admitted, admit, type Published, type RunnableLease } from './admission.ts';
import { envelopeOf } from './envelope.ts';
import { createFaults } from './faults.ts';
import { createHistory } from './history.ts';
import { type CompileLive, liveCompiler } from './live-source.ts';
import { createObservations, type Observations } from './observations.ts';
import { reportInvocation } from './reporting.ts';
import { createSlots } from './slots.ts';
import { createStore } from './store.ts';
import { runSurface } from './surfaces/bind.ts';
import type { SurfaceResult } from './surfaces/types.ts';

/** Runs routes from the published epoch. A refusal is a thrown `DiagnosticError`. */
export interface Invocations {
  readonly listings: Listings;
  /**
   * Whatever goes wrong after admission is in the envelope that `finished` resolves with.
   * With `pinnedEpochId` it runs on that retained epoch, whichever is active.
   */
  start(
    request: InvocationRequest,
    pinnedEpochId?: string,
  ): Promise<{ running: RunningInvocation; finished: Promise<Invocation> }>;
  get(id: string): RunningInvocation | Invocation;
  list(limit: number): InvocationListing[];
  /** Why each route failed whose last run on the active epoch did. */
  faults(): Diagnostic[];
  stream(id: string, after: number, signal: AbortSignal): AsyncIterable<InvocationMessage>;
  cancel(id: string): Promise<Invocation>;
  /** Cancels every invocation that has not ended. The pool stays open. */
  close(): Promise<void>;
}

export interface InvocationsOptions {
  readonly project: Published;
  readonly pool: ChildPool;
  readonly reporter: Reporter;
  readonly compileLive?: CompileLive;
  /** Where a run keeps durable state. The default is `.agent-bundle/state`. */
  readonly stateRoot?: (invocationId: string) => string;
}

/** State is private to the author, so its folder must hide itself from git before a route writes to it. */
export function projectState(root: string, { routes }: Manifest): string {
  if (routes.state && !existsSync(workPath(root, '.gitignore'))) ensureWorkDirectory(root);
  return workPath(root, 'state');
}

export function createInvocations({
  project,
  pool,
  reporter,
  compileLive = liveCompiler(project.root, pool),
  stateRoot,
}: InvocationsOptions): Invocations {
  const store = createStore();
  const slots = createSlots();
  const faults = createFaults(reporter);
  const listings = createListings(project, reporter);
  /** How to cancel each invocation that has not ended. */
  const cancellers = new Map<string, () => Promise<Invocation>>();
  let closed = false;

  function published(): Pick<RunnableLease, 'epoch' | 'manifestDigest'> | undefined {
    const lease = project.lease();
    lease?.release();
    return lease;
  }

  async function execute(
    { running, lease, target, input }: Admitted,
    observations: Observations,
    signal: AbortSignal,
    isPinned: boolean,
  ): Promise<SurfaceResult> {
    if (!isPinned && published()?.manifestDigest !== lease.manifestDigest) {
      const message = `A new build was published while ${running.routeId} waited for its turn.`;
      return { diagnostics: [diagnostic('AB8239', message)] };
    }
    return runSurface(running.surface, {
      ...target,
      artifact: lease,
      invocationId: running.id,
      input,
      pool,
      cwd: project.root,
      env: {
        AGENT_BUNDLE_PLUGIN_ROOT: lease.root,
        AGENT_BUNDLE_STATE_ROOT: stateRoot?.(running.id) ?? projectState(project.root, lease.manifest),
      },
      compileLive,
      signal,
      observe(message) {
        // What follows a cancellation would only bury the document that the run had reached.
        if (!signal.aborted) observations.observe(message);
      },
    });
  }

  async function run(admitted: Admitted, signal: AbortSignal, isPinned: boolean): Promise<Invocation> {
    const { running, lease } = admitted;
    const began = performance.now();
    const history = createHistory();
    const report = reportInvocation(reporter, running);
    const observations = createObservations(history, report.kernel, lease.manifest.routes.providers);
    store.add(running, history);
    report.started();
    const result = await slots
      .run(() => execute(admitted, observations, signal, isPinned), signal)
      .catch((error: unknown) => ({
        diagnostics: [
          diagnostic('AB8236', `${running.routeId} could not be started: ${errorMessage(error)}`, {
            recovery: 'Run it again. The system may be short of memory, processes or open files.',
          }),
        ],
      }));
    lease.release();
    cancellers.delete(running.id);
    const durationMs = performance.now() - began;
    const ended = { ...admitted, history, observations, result, cancelled: signal.aborted, durationMs };
    const { summary, invocation } = envelopeOf(ended);
    store.end(summary, invocation);
    if (summary.epochId === published()?.epoch.id) faults.record(summary);
    history.end(invocation);
    report.ended(summary, durationMs);
    return invocation;
  }

  return {
    listings,
    async start(request, pinnedEpochId) {
      if (!published()) await project.settled();
      await listings.prepare(request.routeId, pinnedEpochId);
      if (closed)
        throw new DiagnosticError('AB8232', 'The server is stopping.', { recovery: 'Start it again.' });
      slots.assertRoom();
      // A caller names the epoch to repeat a run that it takes for harmless, before it can have seen this listing.
      if (request.epochId && listings.hasLostHint(request.routeId)) {
        throw new DiagnosticError(
          'AB8239',
          `${request.routeId} is no longer read-only, so it was not run again.`,
          {
            recovery: 'Run it yourself if you mean to.',
          },
        );
      }
      const admitted = admit(listings.over(project), request, pinnedEpochId);
      if (request.epochId && request.epochId !== admitted.running.epochId) {
        admitted.lease.release();
        throw new DiagnosticError('AB8239', `${request.epochId} is not the active epoch.`);
      }
      const cancellation = new AbortController();
      const finished = run(admitted, cancellation.signal, pinnedEpochId !== undefined);
      cancellers.set(admitted.running.id, () => {
        cancellation.abort();
        return finished;
      });
      return { running: admitted.running, finished };
    },
    get: (id) => store.get(id).invocation,
    list: store.list,
    faults: () => faults.of(published()?.epoch.id),
    stream: (id, after, signal) => store.get(id).history.stream(after, signal),
    async cancel(id) {
      const cancel = cancellers.get(id);
      if (cancel) return cancel();
      const { status } = store.get(id).listing;
      throw new DiagnosticError('AB8256', `${id} has already ended, with the status ${status}.`);
    },
    async close() {
      closed = true;
      await Promise.all([listings.close(), ...[...cancellers.values()].map((cancel) => cancel())]);
    },
  };
}
