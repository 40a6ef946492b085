import type {
  AgentBuildInput,
  AgentRun,
  AgentServer,
  InvocationRequest,
  Leaf,
  McpExecutable,
  Target,
} from '../../../generated/types.ts';
import type { Evals } from '../../agents/evals/engine.ts';
import { logRun } from '../../agents/evals/service.ts';
import { DiagnosticError, failureDiagnostic } from '../../base/diagnostics/diagnostic.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import { builtInFixtures } from '../../invoke/fixtures/built-in.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import { listLeaves } from '../../plugin/leaves/index.ts';
import { idPrefixOf } from '../../plugin/leaves/listed-servers.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

const namedChoices = 20;

/** The one of `choices` that has this name. `missing` begins the refusal, as in "codex has no skill". */
export function choose<Choice>(
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
  name: string,
  missing: string,
): Choice {
  const found = choices.find((choice) => nameOf(choice) === name);
  if (found) return found;
  const names = choices.slice(0, namedChoices).map(nameOf);
  const more = choices.length > namedChoices ? ` and ${choices.length - namedChoices} more` : '';
  throw new DiagnosticError('AB8293', `${missing} ${JSON.stringify(name)}.`, {
    recovery: names.length > 0 ? `Choose from ${names.join(', ')}${more}.` : 'There is none to choose from.',
  });
}

export const byName = ({ name }: { name: string }): string => name;

const serversOf = ({ manifest }: EpochLease, target: Target): McpExecutable[] =>
  manifest.executables.mcpServers.filter(({ hosts }) => hosts.includes(target));

const hookLeaves = ({ manifest }: EpochLease, target: Target | undefined): Leaf[] =>
  listLeaves(manifest).filter(
    ({ kind, hosts }) => (kind === 'event' || kind === 'hook') && (!target || hosts.includes(target)),
  );

/** Undefined leaves the choice to the engine, which then refuses it. */
function scriptedAgents(evals: Evals): string[] | undefined {
  const names = evals
    .agents()
    .agents.flatMap(({ name, deterministic, measured }) => (deterministic && measured ? name : []));
  if (names.includes('default')) return ['default'];
  const judges = new Set(evals.source().cases.map(({ grader }) => grader.judge));
  const workers = names.filter((name) => !judges.has(name));
  return workers.length > 0 ? workers : undefined;
}

/** An eval builds from source, and an epoch keeps none. */
async function requireCurrent(project: Project, epoch: string): Promise<void> {
  await project.settled();
  const { state, activeEpoch } = project.status().artifact;
  if (state !== 'active' || activeEpoch?.id !== epoch)
    throw new DiagnosticError('AB9044', `The epoch ${epoch} is not the build of the present source.`);
}

export function agentHandlers({ project, invocations, evals, recorder }: Services): ServerHandlers<'Agent'> {
  /** Holds the epoch that the input names, or the build of the source as it has been saved, until `work` ends. */
  async function pinned<Result>(
    { epoch, target }: AgentBuildInput,
    work: (lease: EpochLease) => Result | Promise<Result>,
  ): Promise<Result> {
    const recovery = 'Fix what diagnostics_list reports, or name an `epoch` of artifacts_list.';
    const lease = epoch ? project.lease(epoch) : await leaseCurrent(project, recovery);
    if (!lease) throw new DiagnosticError('AB8067', `The epoch ${epoch} is not retained.`);
    try {
      if (target) choose(lease.manifest.projections, ({ host }) => host, target, 'The build has no target');
      return await work(lease);
    } finally {
      lease.release();
    }
  }

  /** Runs a route as the Workbench does, so it shows in the history and in Trace. */
  async function run(
    request: InvocationRequest,
    lease: EpochLease,
    signal: AbortSignal,
    host?: Target,
  ): Promise<AgentRun> {
    signal.throwIfAborted();
    const { running, finished } = await invocations.start(request, { epochId: lease.epoch.id, host });
    // It is refused only when the run has ended anyway.
    const cancel = (): void => void invocations.cancel(running.id).catch(() => {});
    if (signal.aborted) cancel();
    else signal.addEventListener('abort', cancel);
    const { id, routeId, epochId, status, outcome, workspace, projection, output, questions, diagnostics } =
      await finished;
    return { id, routeId, epochId, status, outcome, workspace, projection, output, questions, diagnostics };
  }

  /** With `tool`, a server that has no compiled routes is asked, and this throws if it does not answer. */
  async function routesOf(lease: EpochLease, server: string, tool?: string): Promise<AgentServer['routes']> {
    if (tool) await invocations.listings.prepare(`tool:${idPrefixOf(server)}${tool}`, lease.epoch.id);
    const { routes } = invocations.listings.extend(lease.manifest);
    return routes.servers.find(({ name }) => name === server)?.routes ?? [];
  }

  return {
    awaitBuild: async () => void (await project.current()),
    chooseEpoch: ({ body }) => pinned(body, ({ epoch }) => epoch.id),
    listTargetServers: ({ body }) =>
      pinned(body, async (lease) => {
        // One server's fault does not hide the others.
        const servers = serversOf(lease, body.target).map(({ name, remote }) =>
          routesOf(lease, name, remote ? undefined : '*').then(
            (routes) => ({ name, routes, diagnostics: [] }),
            (error: unknown) => ({ name, routes: [], diagnostics: [failureDiagnostic(error)] }),
          ),
        );
        return { epochId: lease.epoch.id, servers: await Promise.all(servers) };
      }),
    callServerTool: ({ body, signal }) =>
      pinned(body, async (lease) => {
        const { target, server, tool, arguments: input = {}, answers } = body;
        choose(serversOf(lease, target), byName, server, `The target ${target} has no server`);
        const offered = (await routesOf(lease, server, tool)).filter(({ kind }) => kind === 'tool');
        const { id } = choose(offered, byName, tool, `The server ${server} has no tool`);
        return run({ routeId: id, surface: { kind: 'mcp' }, input, answers }, lease, signal, target);
      }),
    listHooks: ({ body: { target, epoch } }) =>
      pinned({ target, epoch }, (lease) => ({
        epochId: lease.epoch.id,
        hooks: hookLeaves(lease, target).map((leaf) => {
          const { key: id, hosts, event, description, source } = leaf;
          const fixtures = target ? builtInFixtures(invocations.workspacePath, lease.manifest, leaf) : [];
          const example = fixtures.find(
            ({ surface }) => surface?.kind === 'event' && surface.host === target,
          );
          return { id, hosts, event, description, source, example: example?.input };
        }),
      })),
    simulateHook: ({ body: { target, epoch, hook, input }, signal }) =>
      pinned({ target, epoch }, (lease) => {
        choose(hookLeaves(lease, target), ({ key }) => key, hook, `The target ${target} has no hook`);
        return run({ routeId: hook, surface: { kind: 'event', host: target }, input }, lease, signal);
      }),
    async startScriptedEval({ body: { case_ids: caseIds, samples, epoch } }) {
      const engine = await evals.open();
      if (epoch) await requireCurrent(project, epoch);
      const started = await engine.start({
        kind: 'run-and-grade',
        caseIds,
        samples,
        agents: scriptedAgents(engine),
        versions: ['current'],
        deterministicOnly: true,
      });
      return logRun(recorder.reporter, started);
    },
  };
}
