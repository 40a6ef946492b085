import { randomBytes } from 'node:crypto';
import type {
  Fixture,
  InvocationRequest,
  Leaf,
  Manifest,
  OptionValues,
  RunningInvocation,
  Surface,
  Workspace,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { refuseDeepInput } from '../../base/diagnostics/json.ts';
import { slips } from '../../base/diagnostics/nearest.ts';
import { isObject } from '../../base/json.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import type { Published, RunnableLease } from '../../plugin/artifact/types.ts';
import { type Hook, hooksOf, writtenHooksOf } from '../../plugin/hooks/hooks.ts';
import { hostOf, movedInto } from '../../plugin/hooks/stage.ts';
import { listLeaves } from '../../plugin/leaves/index.ts';
import { valueFaults } from '../../plugin/options.ts';
import { eventFiles, type WorkspaceChoice } from '../../plugin/workspace.ts';
import { placeFixture } from '../fixtures/placeholders.ts';
import { resolveRequest } from '../fixtures/resolve.ts';
import { type Seed, seedOf } from './seeded-run.ts';
import { findTarget, type Target } from './surfaces/types.ts';

/** Ids share their kind and server, so three edits would make any short name of any other. */
const maxEdits = 2;

/** The ids that `asked` may have meant: by a slip of typing, or with the kind or the server left out. */
export function nearestRoutes(asked: string, ids: readonly string[]): string[] {
  const edits = (id: string): number => {
    const words = id.split(/(?<=[:/])/);
    const endings = words.map((_, start) => words.slice(start).join(''));
    const withoutKind = asked.replace(/^\w+:/, '');
    return Math.min(...endings.flatMap((ending) => [asked, withoutKind].map((text) => slips(text, ending))));
  };
  const scores = ids.map(edits);
  const best = scores.reduce((least, score) => Math.min(least, score), maxEdits);
  return ids.filter((_, index) => scores[index] === best).slice(0, 3);
}

export type Script = Pick<InvocationRequest, 'state' | 'answers' | 'can'>;

/** A request that will run. Whoever holds it releases the lease. */
export interface Admitted {
  readonly running: RunningInvocation;
  readonly lease: RunnableLease;
  readonly target: Target;
  readonly input: unknown;
  /** The project's fixture that gave the input, as it is written. */
  readonly fixture?: Fixture;
  /** What the request gives beside its input, and the fixture that gives the rest of that. */
  readonly script: Script;
  readonly scripting?: Fixture;
  readonly userConfig: OptionValues;
  /** Whether the run is held against that fixture's expectation. */
  readonly isWholeFixture?: boolean;
}

/** Throws if there are such hooks, and their hosts load none. */
function refuseUnloaded(hooks: readonly Hook[]): void {
  const [hook] = hooks;
  if (!hook || hooks.some(({ whyNotLoaded }) => !whyNotLoaded)) return;
  const { routeId, host, source, pointer, whyNotLoaded } = hook;
  const message = `${labelOf(host)} does not load ${routeId}. ${whyNotLoaded}`;
  throw new DiagnosticError('AB5140', message, { hosts: [host], sourcePath: source, pointer });
}

/** Throws for an id that the manifest does not have. */
export function findRoute(manifest: Manifest, routeId: string): { leaf: Leaf; target: Target } {
  const leaves = listLeaves(manifest);
  const leaf = leaves.find((each) => each.routeId === routeId);
  const target = findTarget(manifest, routeId);
  if (leaf && target) return { leaf, target };
  refuseUnloaded(writtenHooksOf(manifest, routeId));
  const projected = manifest.routes.cli.find(
    ({ command }) => `cli:${command.replaceAll(' ', '/')}` === routeId,
  );
  if (projected?.kind === 'tool') {
    const surface = JSON.stringify({ kind: 'cli', command: projected.command });
    const message = `${routeId} is a projection. Invoke ${projected.id} with the surface ${surface}.`;
    throw new DiagnosticError('AB8254', message);
  }
  const ids = leaves.flatMap((each) => each.routeId ?? []);
  const near = nearestRoutes(routeId, ids).filter((id) => id !== routeId);
  const guess = near.length > 0 ? `Did you mean ${near.join(' or ')}? ` : '';
  throw new DiagnosticError('AB8231', `The build has no route ${JSON.stringify(routeId)}.`, {
    recovery: `${guess}\`agent-bundle inspect\` lists the routes.`,
  });
}

/** Throws the refusal of a surface on which the route must not start. */
function admitSurface(manifest: Manifest, routeId: string, surface: Surface): void {
  const { cli, events } = manifest.routes;
  if (surface.kind === 'cli') {
    const own = cli.find(({ id }) => id === routeId)?.command;
    if (own === surface.command) return;
    const fact = own === undefined ? 'It has none.' : `Its command is "${own}".`;
    const message = `${JSON.stringify(surface.command)} is not the command of ${routeId}. ${fact}`;
    throw new DiagnosticError('AB8253', message, { pointer: '/surface/command' });
  }
  refuseUnloaded(writtenHooksOf(manifest, routeId).filter(({ host }) => host === hostOf(surface)));
  if (surface.kind !== 'event' || surface.host) return;
  const hosts = hooksOf(manifest, routeId).map(({ host }) => host);
  if (hosts.length === 0 || events.some(({ id, execution }) => id === routeId && execution.entry)) return;
  throw new DiagnosticError(
    'AB8255',
    `${routeId} runs on a host's envelope. Name one of ${hosts.join(', ')}.`,
  );
}

/** `together` says nothing of the host or the input, which are found as they are for one hook. */
function resolveTogether(
  request: InvocationRequest,
  resolve: (request: InvocationRequest) => ReturnType<typeof resolveRequest>,
): ReturnType<typeof resolveRequest> {
  if (request.surface?.kind !== 'event' || !request.surface.together) return resolve(request);
  const { together, ...asked } = request.surface;
  const resolved = resolve({ ...request, surface: asked.host || asked.fixtureId ? asked : undefined });
  const { surface, isWholeFixture } = resolved;
  if (surface.kind !== 'event' || !surface.host) {
    const recovery = 'Name a hook and a host, as with `--host claude`.';
    throw new DiagnosticError('AB8255', "Hooks run together only on a host's envelope.", { recovery });
  }
  // What a fixture of one hook expects is not about the merged verdict.
  return {
    ...resolved,
    surface: { ...surface, together },
    isWholeFixture: isWholeFixture && surface.together,
  };
}

/** Ties a request to a route of the named epoch or the active one, or throws the refusal. */
export function admit(
  project: Published,
  request: InvocationRequest,
  workspace: string,
  epochId?: string,
): Admitted {
  const { state, answers, can } = request;
  for (const part of [request.input, state, answers]) refuseDeepInput(part);
  const lease = project.lease(epochId);
  if (!lease) throw new DiagnosticError('AB8232', 'No build has succeeded yet, so there is nothing to run.');
  try {
    const { routeId, correlationId } = request;
    const { leaf, target } = findRoute(lease.manifest, routeId);
    const places = { project: project.root, workspace };
    const { surface, fixtureId, ...given } = resolveTogether(request, (asked) =>
      resolveRequest(places, lease.manifest, leaf, asked),
    );
    admitSurface(lease.manifest, routeId, surface);
    if (request.epochId && request.epochId !== lease.epoch.id)
      throw new DiagnosticError('AB8239', `${request.epochId} is not the active epoch.`);
    const running: RunningInvocation = {
      id: `inv_${randomBytes(8).toString('hex')}`,
      routeId,
      surface,
      epochId: lease.epoch.id,
      startedAt: new Date().toISOString(),
      ...(fixtureId && { fixtureId }),
      ...(correlationId && { correlationId }),
      status: 'running',
    };
    const userConfig = { ...request.userConfig, ...given.scripting?.userConfig };
    const [[, misfit] = []] = valueFaults(lease.manifest, userConfig);
    if (misfit) throw new DiagnosticError('AB4052', misfit);
    return { running, lease, target, script: { state, answers, can }, userConfig, ...given };
  } catch (error) {
    lease.release();
    throw error;
  }
}

/** Where a request runs. A project's fixture has its own say, whatever was `asked`. */
export function workspaceOf(
  {
    fixture,
    lease,
    target,
  }: Pick<Admitted, 'fixture' | 'target'> & { readonly lease: { manifest: Manifest } },
  root: string,
  asked?: WorkspaceChoice,
): WorkspaceChoice {
  if (asked && !fixture) return asked;
  const { files, workspace } = fixture ?? {};
  const source = workspace ?? (files || lease.manifest.origin === 'native' ? 'scratch' : 'project');
  if (source === 'project') return { source, path: root };
  return { source, files: files ?? (target.route.kind === 'event-route' ? eventFiles : {}) };
}

/** What an admitted request is run with, now that its folder is known. */
export function placedRequest(
  { running, target, input, fixture = {}, isWholeFixture }: Admitted,
  { source, path }: Workspace,
  root: string,
): { input: unknown; surface: Surface } {
  const placed = placeFixture(fixture, { project: root, workspace: path });
  const surface = (isWholeFixture && placed.surface) || running.surface;
  const given = placed.input ?? input;
  const isMoved = source === 'scratch' && target.route.kind === 'event-route' && isObject(given);
  return { surface, input: isMoved ? movedInto(path, hostOf(surface), given) : given };
}

/** The state and the answers of an admitted request, now that its folder is known. */
export function placedScript(
  { script, scripting }: Admitted,
  { path }: Workspace,
  root: string,
): Script & { seed?: Seed } {
  const saved = placeFixture(scripting ?? {}, { project: root, workspace: path });
  const { state = saved.state, answers = saved.answers, can = saved.can } = script;
  return { state, answers, can, seed: seedOf({ state, expect: saved.expect }) };
}
