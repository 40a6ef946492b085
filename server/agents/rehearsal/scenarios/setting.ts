import type {
  Expectation,
  Fixture,
  FixtureFiles,
  Host,
  Invocation,
  JsonObject,
  Leaf,
  Manifest,
  Surface,
} from '../../../../generated/types.ts';
import { replaceFolder } from '../../../base/files/containment.ts';
import { fields, mapTexts } from '../../../base/json.ts';
import type { Raising } from '../../../hosts/contract/scenarios.ts';
import { placeFixture } from '../../../invoke/fixtures/placeholders.ts';
import { resolveRequest } from '../../../invoke/fixtures/resolve.ts';
import { findRoute, workspaceOf } from '../../../invoke/invocations/admission.ts';
import type { LocalBuild } from '../../../invoke/invocations/local-build.ts';
import { seedOf } from '../../../invoke/invocations/seeded-run.ts';
import { hostOf, movedInto } from '../../../plugin/hooks/stage.ts';
import { readPluginFolder } from '../../../plugin/layout/folder.ts';
import { type WorkspaceChoice, writeFiles } from '../../../plugin/workspace.ts';
import { type Folders, homeVariables, makeFolders } from '../home.ts';
import { stagedOptions, variablesOf } from '../options.ts';
import type { Sighting } from './facts.ts';
import type { Performer } from './perform.ts';
import { openHostState, type Stored } from './state.ts';

export interface FixtureChoice {
  readonly routeId: string;
  readonly fixtureId: string;
  /** Absent for a built-in fixture. */
  readonly source?: string;
}

/** A build that runs routes without a host. Its manifest has the routes that its servers list. */
export interface Runner {
  readonly build: LocalBuild;
  readonly manifest: Manifest;
  readonly signal?: AbortSignal;
}

/** A fixture, set in scratch folders. Each run of it moves its texts from `own` to folders of that run. */
export interface Setting
  extends Runner,
    FixtureChoice,
    Pick<Fixture, 'state' | 'answers' | 'can' | 'userConfig'> {
  readonly performer: Performer;
  readonly host: Host;
  readonly leaf: Leaf;
  readonly surface: Surface;
  readonly input: JsonObject;
  readonly expect?: Expectation;
  readonly own: Folders;
  readonly files: Readonly<Record<string, string | Buffer>>;
}

const moved = <Value>(value: Value, from: Folders, to: Folders): Value =>
  mapTexts(value, (text) => replaceFolder(replaceFolder(text, from.project, to.project), from.home, to.home));

/** One that runs in the plugin's folder, or names it, gets a copy, since a rehearsal changes nothing of the user's. */
function filesOf(choice: WorkspaceChoice, root: string, input: JsonObject): Setting['files'] {
  const own: FixtureFiles | undefined = 'path' in choice ? undefined : choice.files;
  if (!('path' in choice) && !JSON.stringify(input).includes(JSON.stringify(root).slice(1, -1)))
    return own ?? {};
  const { files } = readPluginFolder(root, { skipsIgnored: true });
  return { ...Object.fromEntries([...files].map(([path, { content }]) => [path, content])), ...own };
}

export function set(performer: Performer, runner: Runner, choice: FixtureChoice): Setting {
  const { build, manifest } = runner;
  const { leaf, target } = findRoute(manifest, choice.routeId);
  const own = makeFolders(performer.folder());
  const places = { project: build.root, workspace: own.project, home: own.home };
  const { surface, input, fixture } = resolveRequest(places, manifest, leaf, choice);
  const workspace = workspaceOf(
    { fixture: fixture ?? { workspace: 'scratch' }, lease: { manifest }, target },
    build.root,
  );
  const inCopy = <Value>(value: Value): Value =>
    mapTexts(value, (text) => replaceFolder(text, build.root, own.project));
  const given = inCopy(fields(input));
  const {
    expect = {},
    state,
    answers,
    can,
    userConfig,
  } = inCopy<Fixture>(fixture ? placeFixture(fixture, places) : {});
  return {
    ...runner,
    ...choice,
    performer,
    host: performer.stage.host,
    leaf,
    surface,
    own,
    input: leaf.kind === 'tool' ? given : movedInto(own.project, hostOf(surface), given),
    expect: fixture && expect,
    state,
    answers,
    can,
    userConfig,
    files: filesOf(workspace, build.root, fields(input)),
  };
}

/** Our own run, without a host. Each has folders of its own, since it may change files. */
export async function runOwn(setting: Setting, surface: Surface = setting.surface): Promise<Invocation> {
  const { build, performer, routeId, own, signal, host } = setting;
  const folders = makeFolders(performer.folder());
  writeFiles(folders.project, setting.files);
  const { input, answers } = setting;
  // No host that can be rehearsed offers sampling.
  const asking = surface.kind === 'mcp' && { answers: moved(answers, own, folders), can: { sample: false } };
  const request = { routeId, surface, input: moved(input, own, folders), ...asking };
  const run = await build.invoke(request, signal, {
    workspace: { source: 'caller', path: folders.project },
    env: {
      ...homeVariables(folders.home),
      ...variablesOf(stagedOptions(setting.manifest, performer.stage.env, setting.userConfig)),
    },
    host,
    seed: moved(seedOf(setting), own, folders),
  });
  signal?.throwIfAborted();
  return moved(run, folders, own);
}

/** The host's run. */
export async function play(setting: Setting, raising: Raising): Promise<Sighting> {
  const { performer, own } = setting;
  const { files, at = raising.moves.length - 1, ...conversation } = raising;
  const seed = seedOf(setting);
  const state = seed && openHostState(performer.folder(), setting.manifest);
  const stored: Stored[] = [];
  let hasBegun = at === 0;
  const { observed, played } = await performer.perform({
    ...conversation,
    env: state?.env,
    userConfig: setting.userConfig,
    paths: Object.keys(setting.files),
    setUp(home) {
      writeFiles(home.project, { ...files, ...setting.files });
      state?.reset(moved(seed ?? {}, own, home));
    },
    onOver(count, home) {
      if (count === raising.moves.length) stored.push(...[state?.read(home.project) ?? []].flat());
      if (hasBegun || count < at) return;
      // The hooks of the steps that lead up to it may have changed the state.
      hasBegun = true;
      state?.reset(moved(seed ?? {}, own, home));
    },
    place: (move, to) => moved(move, own, to),
  });
  const [first, ...rest] = observed.slice(at);
  if (!first) throw new Error('Each move is observed.');
  const all = [first, ...rest];
  return {
    stage: performer.stage,
    observed: {
      ...first,
      sent: all.flatMap(({ sent }) => sent),
      events: all.flatMap(({ events }) => events),
    },
    before: observed[at - 1],
    stored: moved(stored, played, own),
    place: (text) => moved(text, own, played),
  };
}
