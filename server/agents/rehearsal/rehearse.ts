import type { Diagnostic, Host, Rehearsal, Scenario, ScenarioResult } from '../../../generated/types.ts';
import { diagnostic, failureDiagnostic, hasErrors } from '../../base/diagnostics/diagnostic.ts';
import { withScratch } from '../../base/files/scratch.ts';
import { compileProject } from '../../compile/epochs/build.ts';
import { allHosts } from '../../hosts/index.ts';
import { hasTarget } from '../../hosts/wire/index.ts';
import { writeArtifact } from '../../plugin/artifact/stage.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { withHostlessHome } from './hostless.ts';
import { stagedOptions } from './options.ts';
import { placePlugin } from './place.ts';
import { reportOf } from './report.ts';
import type { Subject } from './scenarios/play-all.ts';
import { select } from './scenarios/select.ts';
import type { Runner } from './scenarios/setting.ts';
import { maskFor } from './secrets.ts';
import { openStage, type Stage, type StageOptions } from './stage.ts';

interface Options extends StageOptions {
  /** Picks one of a marketplace's plugins. */
  readonly plugin?: string;
  /** The default is each host that the plugin is for, and that can be rehearsed. */
  readonly hosts?: readonly Host[];
  /** Scenarios and fixtures by name or path, or a scenario itself. The default is all the plugin's scenarios. */
  readonly scenarios?: readonly (string | Scenario)[];
}

type Findings = Omit<Rehearsal, 'passed'>;

async function rehearseOn(stage: Stage, subject: Subject): Promise<Findings> {
  const { root, artifact, scenarios, fixtures } = subject;
  const options = stagedOptions(artifact.manifest, stage.env);
  const staged = await placePlugin(artifact, root, stage.host, stage.path('marketplace'), options);
  // It comes first and alone, since other plays would make the plugin's servers late.
  const { report, diagnostics } = await reportOf(stage, artifact, staged);
  if (scenarios.length + fixtures.length === 0) return { hosts: [{ ...report, scenarios: [] }], diagnostics };
  const { playAll } = await import('./scenarios/play-all.ts');
  return { hosts: [await playAll(stage, subject, report)], diagnostics };
}

/** What stops one host does not stop another. */
async function rehearseIn(host: Host, subject: Subject): Promise<Findings> {
  let stage: Stage | undefined;
  try {
    stage = await openStage(host, subject);
    return await rehearseOn(stage, subject);
  } catch (error) {
    return { hosts: [], diagnostics: [{ ...failureDiagnostic(error), hosts: [host] }] };
  } finally {
    await stage?.close();
  }
}

/** What is for one host is listed under another only if no host took it up. */
function withoutForeign(hosts: Findings['hosts']): Findings['hosts'] {
  const isForeign = ({ diagnostics }: ScenarioResult): boolean => diagnostics[0]?.code === 'AB9129';
  const taken = new Set(
    hosts.flatMap(({ scenarios }) => scenarios.flatMap((each) => (isForeign(each) ? [] : each.name))),
  );
  return hosts.map((host) => ({
    ...host,
    scenarios: host.scenarios.filter((each) => !(isForeign(each) && taken.has(each.name))),
  }));
}

/** A fixture also runs without a host, and with no more of the user's than it has in one. */
async function withRunner<Value>(
  root: string,
  artifact: Artifact,
  { env = process.env, signal }: Options,
  work: (runner: Runner) => Promise<Value>,
): Promise<Value> {
  const { withListedBuild } = await import('../../invoke/check/check.ts');
  return withHostlessHome(env, (home) =>
    withListedBuild(artifact, { root, signal, inherited: home.env }, (build, manifest) =>
      work({ build, manifest, signal }),
    ),
  );
}

async function rehearseBuild(
  root: string,
  artifact: Artifact,
  ofBuild: readonly Diagnostic[],
  options: Options,
): Promise<Findings> {
  const { manifest } = artifact;
  const { env, signal, mask, scenarios: names = [] } = options;
  const possible = allHosts
    .filter(({ id, rehearsal }) => rehearsal && hasTarget(manifest, id))
    .map(({ id }) => id);
  const hosts = options.hosts?.length ? [...new Set(options.hosts)] : possible;
  if (hosts.length === 0)
    return {
      hosts: [],
      diagnostics: [diagnostic('AB9101', 'The plugin is for no host that can be rehearsed.')],
    };
  const selection = select(root, manifest, names);
  const inAll = (runner?: Runner): Promise<Findings[]> =>
    Promise.all(
      hosts.map((host) => rehearseIn(host, { ...selection, root, artifact, runner, env, signal, mask })),
    );
  const each = await (selection.fixtures.length > 0 ? withRunner(root, artifact, options, inAll) : inAll());
  const reports = withoutForeign(each.flatMap((one) => one.hosts));
  const results = reports.flatMap(({ scenarios }) => scenarios);
  // One job of CI may take each host, and find only another's scenarios.
  const playedNothing =
    (names.length > 0 || !options.hosts?.length) &&
    results.length > 0 &&
    results.every(({ status }) => status === 'skipped');
  const diagnostics: Diagnostic[] = [
    // One prompt does not reach every hook, and a host's installer refuses more than the host does.
    ...ofBuild.filter(
      (found) => hasErrors([found]) && hosts.some((host) => found.hosts?.includes(host) ?? true),
    ),
    ...selection.diagnostics,
    ...each.flatMap((one) => one.diagnostics),
    ...(playedNothing
      ? [diagnostic('AB9130', 'Each scenario or fixture was skipped, so none is checked.')]
      : []),
  ];
  return { hosts: reports, diagnostics };
}

/** Builds the plugin once, and rehearses it in each host, side by side. It leaves no process and no folder. */
export async function rehearse(folder: string, options: Options = {}): Promise<Rehearsal> {
  const { plugin, signal } = options;
  const root = findProjectRoot(folder, plugin);
  // A host may load a plain plugin that was written for another.
  const targets = isPlainPlugin(root) && options.hosts?.length ? [...new Set(options.hosts)] : undefined;
  const built = await compileProject({ root: folder, plugin, targets }, signal);
  const mask = maskFor(root, options.env);
  const { hosts, diagnostics } = await withScratch(async (scratch): Promise<Findings> => {
    if (!built.plugin || signal?.aborted) return { hosts: [], diagnostics: built.diagnostics };
    const artifact = writeArtifact(scratch.path('plugin'), built.plugin);
    return rehearseBuild(root, artifact, built.diagnostics, { ...options, mask });
  });
  signal?.throwIfAborted();
  const hasFailure = hosts.some(({ scenarios }) => scenarios.some(({ status }) => status === 'failed'));
  const passed = hosts.length > 0 && !hasFailure && !hasErrors(diagnostics);
  return mask.json({ passed, hosts, diagnostics });
}
