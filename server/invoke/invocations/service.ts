import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type {
  Diagnostic,
  Fixture,
  Invocation,
  InvocationAnswer,
  InvocationListing,
  InvocationMessage,
  InvocationRequest,
  Manifest,
  RunningInvocation,
  Target,
  Workspace,
} from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { refuseDeepInput } from '../../base/diagnostics/json.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { requireBuilt } from '../../compile/epochs/current.ts';
import type { ChildPool } from '../../compile/pool/pool.ts';
import type { Published } from '../../plugin/artifact/types.ts';
import { optionVariables } from '../../plugin/options.ts';
import {
  namedWorkspace,
  openWorkspace,
  type WorkspaceChoice,
  workspaceAt,
  workspaceVariables,
} from '../../plugin/workspace.ts';
import { type AskAnyone, hasModelAnswer } from '../mcp/answers.ts';
import { createListings, type Listings } from '../mcp/listing/service.ts';
import { type Admitted, admit, placedRequest, placedScript, type Script, workspaceOf } from './admission.ts';
import { answeredRun } from './answered-run.ts';
import { createHistory } from './history.ts';
import { type CompileLive, liveCompiler } from './live-source.ts';
import { createObservations, type Observations } from './observations.ts';
import { createPerson, type Person } from './person.ts';
import { recordOf } from './record.ts';
import { createFaults, reportInvocation } from './reporting.ts';
import { type Seed, seededRun } from './seeded-run.ts';
import { Slots } from './slots.ts';
import { InvocationStore } from './store.ts';
import { runSurface } from './surfaces/bind.ts';
import type { SurfaceResult, SurfaceRun } from './surfaces/types.ts';

/** What the server's own code may choose for a run, and a request may not. */
export interface StartOptions {
  /** Runs on this retained epoch, whichever is active. */
  readonly epochId?: string;
  /** Where to run, unless the request names a project fixture. */
  readonly workspace?: WorkspaceChoice;
  /** Starts a server as this host would. */
  readonly host?: Target;
  /** Gives the run a disposable state, where its request does not. */
  readonly seed?: Seed;
  /** Added to the run's environment. */
  readonly env?: Readonly<Record<string, string>>;
}

/** Runs routes from the published epoch. A refusal is a thrown `DiagnosticError`. */
export interface Invocations {
  readonly listings: Listings;
  /** The folder that runs are set in, unless they have another. */
  readonly workspacePath: string;
  /** Whatever goes wrong after admission is in the invocation that `finished` resolves with. */
  start(
    request: InvocationRequest,
    options?: StartOptions,
  ): Promise<{ running: RunningInvocation; finished: Promise<Invocation> }>;
  get(id: string): RunningInvocation | Invocation;
  /** The project's fixture that an ended invocation ran, as it was written then. Under other input, only its options. */
  fixtureOf(id: string): Fixture | undefined;
  list(limit: number): InvocationListing[];
  /** Why each route failed whose last run on the active epoch did. */
  faults(): Diagnostic[];
  stream(id: string, after: number, signal: AbortSignal): AsyncIterable<InvocationMessage>;
  /** False when that question is not open. */
  answer(id: string, given: InvocationAnswer): Promise<boolean>;
  cancel(id: string): Promise<Invocation>;
  /** Cancels every invocation that has not ended. The pool stays open. */
  close(): Promise<void>;
}

interface InvocationsOptions {
  readonly project: Published;
  readonly pool: ChildPool;
  readonly reporter: Reporter;
  readonly compileLive?: CompileLive;
  /** Where routes run. The default is the project's folder, or a scratch one for a plain plugin. */
  readonly workspace?: Workspace;
  /** Where a run keeps durable state. The default is `.agent-bundle/state`. */
  readonly stateRoot?: (invocationId: string) => string;
  /** The environment that plugin code starts from, which must be the pool's too. The default is this process's. */
  readonly inherited?: NodeJS.ProcessEnv;
}

interface Execution {
  readonly result: SurfaceResult;
  readonly workspace?: Workspace;
  readonly script?: Script;
  readonly isWholeFixture?: false;
}

/** State is private to the author, so its folder must hide itself from git before a route writes to it. */
export function projectState(root: string, { routes, origin }: Manifest): string {
  const keepsData = routes.state || origin === 'native';
  if (keepsData && !existsSync(workPath(root, '.gitignore'))) ensureWorkDirectory(root);
  return workPath(root, 'state');
}

export function createInvocations({
  project,
  pool,
  reporter,
  compileLive = liveCompiler(project.root, pool),
  stateRoot,
  inherited = process.env,
  workspace: usualWorkspace,
}: InvocationsOptions): Invocations {
  const store = new InvocationStore();
  const slots = new Slots();
  const faults = createFaults(reporter);
  const listings = createListings(project, reporter, inherited);
  /** How to cancel each invocation that has not ended. */
  const cancellers = new Map<string, () => Promise<Invocation>>();
  /** Of each that waits for answers. */
  const people = new Map<string, Person>();
  const workspacePath = usualWorkspace?.path ?? project.root;
  let closed = false;

  async function execute(
    admitted: Admitted,
    observations: Observations,
    signal: AbortSignal,
    options: StartOptions,
    ask?: AskAnyone,
  ): Promise<Execution> {
    const { running, lease, target } = admitted;
    if (!options.epochId && project.active()?.manifestDigest !== lease.manifestDigest) {
      const message = `A new build was published while ${running.routeId} waited for its turn.`;
      return { result: { diagnostics: [diagnostic('AB8239', message)] } };
    }
    const state = stateRoot?.(running.id) ?? projectState(project.root, lease.manifest);
    const { workspace, close } = await openWorkspace(workspaceOf(admitted, project.root, options.workspace));
    const { surface, input } = placedRequest(admitted, workspace, project.root);
    const { seed = options.seed, ...script } = placedScript(admitted, workspace, project.root);
    // The state of a scratch workspace goes with it.
    const isPassing = workspace.source === 'scratch' && lease.manifest.routes.state?.lifetime === 'workspace';
    const added = { ...options.env, ...optionVariables(lease.manifest, admitted.userConfig) };
    // Claude Code and Codex offer no sampling, so a run does only when someone is there to speak for the model.
    const speaksForModel = (ask !== undefined && !admitted.scripting) || hasModelAnswer(script.answers);
    const prepared: Omit<SurfaceRun, 'user'> = {
      can: { ask: true, sample: speaksForModel, ...script.can },
      ...target,
      artifact: lease,
      invocationId: running.id,
      input,
      pool,
      projectRoot: project.root,
      workspace,
      host: options.host,
      // A warm process has its environment already, and a plain hook gets none of ours.
      inherited: { ...inherited, ...added },
      env: {
        ...added,
        ...workspaceVariables(workspace),
        AGENT_BUNDLE_PLUGIN_ROOT: lease.root,
        AGENT_BUNDLE_STATE_ROOT: isPassing ? join(dirname(workspace.path), 'state') : state,
      },
      compileLive,
      signal,
      observe(message) {
        // What follows a cancellation would only bury the document that the run had reached.
        if (!signal.aborted) observations.observe(message);
      },
    };
    const result = await seededRun(prepared, seed, (seeded) =>
      answeredRun(seeded, { answers: script.answers, ask }, (answered) => runSurface(surface, answered)),
    ).finally(close);
    // The record says how to repeat the run, and a fixture that it names has its own script.
    const kept = admitted.fixture ? admitted.script : script;
    const answers = result.questions?.flatMap(({ answer }) => answer ?? []) ?? [];
    if (answers.length <= (script.answers?.length ?? 0)) return { result, workspace, script: kept };
    // A fixture does not pass on answers that a person added.
    return { result, workspace, script: { ...kept, answers }, isWholeFixture: false };
  }

  async function run(
    admitted: Admitted,
    signal: AbortSignal,
    options: StartOptions,
    waitsForAnswers?: boolean,
  ): Promise<Invocation> {
    const { running, lease } = admitted;
    const began = performance.now();
    const history = createHistory();
    const report = reportInvocation(reporter, running);
    const observations = createObservations(history, report.kernel, lease.manifest.routes.providers);
    const person = waitsForAnswers ? createPerson(history.ask) : undefined;
    if (person) people.set(running.id, person);
    store.add(running, history);
    report.started();
    const execution = await slots
      .run((stepAside) => {
        const ask: AskAnyone | undefined =
          person &&
          ((question) => {
            stepAside();
            return person.ask(question);
          });
        return execute(admitted, observations, signal, options, ask);
      }, signal)
      .catch((error: unknown): Execution => {
        const message = `${running.routeId} could not be started: ${errorMessage(error)}`;
        const recovery = 'Run it again. The system may be short of memory, processes or open files.';
        return { result: { diagnostics: [diagnostic('AB8236', message, { recovery })] } };
      });
    lease.release();
    person?.withdraw();
    people.delete(running.id);
    cancellers.delete(running.id);
    const durationMs = performance.now() - began;
    const ended = { ...admitted, ...execution, history, observations, cancelled: signal.aborted, durationMs };
    const { summary, invocation } = recordOf(ended, project.root);
    store.end(summary, invocation, admitted.fixture ?? { userConfig: admitted.scripting?.userConfig });
    if (summary.epochId === project.active()?.epoch.id) faults.record(summary);
    history.end(invocation);
    report.ended(summary, durationMs, invocation.projection.hosts);
    return invocation;
  }

  return {
    listings,
    workspacePath,
    async start(request, options = {}) {
      const { epochId: pinnedEpochId } = options;
      const { workspaceId } = request;
      const asked = workspaceId
        ? (store.workspace(workspaceId) ?? namedWorkspace(project.root, workspaceId))
        : undefined;
      const workspace = options.workspace ?? asked ?? usualWorkspace;
      if (!pinnedEpochId) {
        const errors = await project.current();
        // A unit render compiles the source itself.
        const takesLastGood = request.lastGood || request.epochId || request.surface?.kind === 'unit-render';
        if (!takesLastGood)
          requireBuilt(errors, "Fix the build's errors. To run the last good build anyway, send `lastGood`.");
      }
      await listings.prepare(request.routeId, pinnedEpochId);
      if (closed)
        throw new DiagnosticError('AB8232', 'The server is stopping.', { recovery: 'Start it again.' });
      slots.assertRoom();
      // A caller names the epoch to repeat a run that it takes for harmless, before it can have seen this listing.
      if (request.epochId && listings.hasLostHint(request.routeId)) {
        const message = `${request.routeId} is no longer read-only, so it was not run again.`;
        throw new DiagnosticError('AB8239', message, { recovery: 'Run it yourself if you mean to.' });
      }
      // A folder may have gone since it was named.
      const folder =
        workspace && 'path' in workspace ? workspaceAt(workspace.source, workspace.path).path : workspacePath;
      const admitted = admit(listings.over(project), request, folder, pinnedEpochId);
      const cancellation = new AbortController();
      const finished = run(
        admitted,
        cancellation.signal,
        { ...options, workspace },
        request.stream && request.waitsForAnswers,
      );
      cancellers.set(admitted.running.id, () => {
        cancellation.abort();
        return finished;
      });
      return { running: admitted.running, finished };
    },
    get: (id) => store.get(id).invocation,
    fixtureOf: (id) => store.get(id).fixture,
    list: (limit) => store.list(limit),
    faults: () => faults.of(project.active()?.epoch.id),
    stream: (id, after, signal) => store.get(id).history.stream(after, signal),
    async answer(id, given) {
      store.get(id);
      refuseDeepInput(given.answer);
      return (await people.get(id)?.answer(given)) ?? false;
    },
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
