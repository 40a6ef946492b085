import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { DoctorReport, Host, HostReport, StateReport } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import { realPathInside } from '../../base/files/containment.ts';
import { isFolder } from '../../base/files/tree.ts';
import { SourceTree } from '../../base/source/source-tree.ts';
import { readVersion } from '../../compile/compiler/version.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { allHosts, allInstalls, installOf } from '../../hosts/index.ts';
import { otherRelease } from '../../hosts/release.ts';
import { userHome } from '../../hosts/shared/environment.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { readArtifact, type StoredArtifact } from '../../plugin/artifact/artifact.ts';
import { listFolder } from '../../plugin/artifact/folder.ts';
import { requireSystem } from '../../plugin/artifact/systems.ts';
import { configPath, findProjectRoot } from '../../plugin/layout/project-root.ts';
import { nearbyArtifact } from './bundle.ts';
import { reportHost } from './host-report.ts';
import { verifyArtifact } from './integrity.ts';
import { realFolder } from './marketplace.ts';
import { findNeeds, unmetNeeds } from './needs.ts';

function measure(path: string): StateReport {
  const files = [...listFolder(path).values()];
  const newest = files.reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0);
  return {
    path,
    files: files.length,
    bytes: files.reduce((sum, { size }) => sum + size, 0),
    modifiedAt: files.length > 0 ? new Date(newest).toISOString() : undefined,
  };
}

/** Every plugin's durable state. No file is opened, so a store that is locked or damaged makes no difference. */
function reportState(env: Environment): StateReport[] {
  const usual = resolve(userHome(env), '.agent-bundle', 'state');
  const names = isFolder(usual) ? readdirSync(usual).sort() : [];
  const folders = names.map((name) => join(usual, name));
  const chosen = env.AGENT_BUNDLE_STATE_ROOT ? [resolve(env.AGENT_BUNDLE_STATE_ROOT)] : [];
  return [...new Set([...chosen, ...folders])].filter(isFolder).map(measure);
}

interface DoctorOptions {
  readonly env: Environment;
  readonly projectRoot: string;
  /** The artifact to compare the installs with. The default is the one in `projectRoot`, if there is one. */
  readonly from?: string;
  /** Hosts that are named here are expected to be present. */
  readonly hosts?: readonly Host[];
}

/** The config is not run, so an artifact is the project's if it lies inside it or the config names it. */
function sourceVersionOf(projectRoot: string, artifact: StoredArtifact | undefined): string | undefined {
  if (!existsSync(join(projectRoot, configPath))) return undefined;
  const tree = new SourceTree(findProjectRoot(projectRoot));
  const related =
    !artifact ||
    realPathInside(tree.root, artifact.root) ||
    tree.text(configPath).content.toString().split(/['"`]/).includes(artifact.manifest.application.name);
  return related ? readVersion(tree) : undefined;
}

/** What a report without problems could be taken to vouch for, and does not. */
function listUnchecked(
  artifact: StoredArtifact | undefined,
  sourceVersion: string | undefined,
  hosts: readonly HostReport[],
  state: readonly StateReport[],
): string[] {
  const unasked = hosts.filter(
    ({ host, installs }) => installOf(host).method === 'copy' && installs.length > 0,
  );
  return [
    !artifact &&
      'The plugin in this folder, since there is no artifact. `validate` checks it, and `--from` names an artifact.',
    artifact &&
      sourceVersion &&
      'Whether the artifact is built from the present source. Only their versions were compared.',
    ...unasked.map(({ host }) => `Whether ${labelOf(host)} has its plugins turned on.`),
    ...hosts.map(({ host, version }) => otherRelease(host, version)),
    ...allHosts.map(({ install, label }) => !install && `${label}, in which agent-bundle cannot install.`),
    state.length > 0 && 'What the state holds. Its files were counted, and not opened.',
  ].flatMap((line) => line || []);
}

/** Looks at the hosts, their installs and the durable state. It runs no plugin code, and repairs nothing. */
export async function doctor(options: DoctorOptions): Promise<DoctorReport> {
  const { env, projectRoot, hosts, from = nearbyArtifact(projectRoot) } = options;
  const problems = new Problems();
  const artifact = from === undefined ? undefined : problems.attempt(() => readArtifact(from));
  if (artifact) problems.attempt(() => problems.add(...verifyArtifact(artifact)));
  if (artifact) problems.attempt(() => requireSystem(artifact.manifest));
  const application = artifact?.manifest.application;
  const sourceVersion = problems.attempt(() => sourceVersionOf(projectRoot, artifact));
  if (sourceVersion && application && sourceVersion !== application.version) {
    const message = `package.json has version ${sourceVersion}, and the artifact is ${application.version}.`;
    problems.add(diagnostic('AB7302', message));
  }

  const found = await Promise.all(
    [...new Set(hosts ?? allInstalls.map(({ host }) => host))].map((host) =>
      reportHost(installOf(host), { env, projectRoot: realFolder(projectRoot), artifact }),
    ),
  );
  for (const { report, diagnostics } of found) {
    problems.add(...diagnostics);
    if (!report.found && (hosts || report.installs.length > 0))
      problems.add(diagnostic('AB7300', `${labelOf(report.host)} was not found.`));
    if (artifact && report.installs.some(({ name }) => name === application?.name))
      problems.add(...unmetNeeds(artifact.manifest, env, report.host));
  }
  const state = problems.attempt(() => reportState(env)) ?? [];
  const reports = found.map(({ report }) => report);
  return {
    sourceVersion,
    artifact: artifact &&
      application && {
        path: artifact.root,
        name: application.name,
        version: application.version,
        systems: artifact.manifest.runtime.systems,
      },
    needs: artifact && findNeeds(artifact.manifest, env),
    hosts: reports,
    state,
    unchecked: listUnchecked(artifact, sourceVersion, reports, state),
    diagnostics: problems.diagnostics,
  };
}
