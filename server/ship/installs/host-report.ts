import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type {
  BundleIdentity,
  Diagnostic,
  HostReport,
  InstallReceipt,
  InstallReport,
} from '../../../generated/types.ts';
import { diagnostic, failureDiagnostic } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside } from '../../base/files/containment.ts';
import type { CopyInstall, Environment, HostInstall } from '../../hosts/contract/install.ts';
import { hasManifest, readArtifact, type StoredArtifact } from '../../plugin/artifact/artifact.ts';
import { alteredFiles, listFolder, namePaths } from '../../plugin/artifact/folder.ts';
import { hasHooksFor } from './bundle.ts';
import { findCopy, isLeftover } from './copy.ts';
import { isServed, markerName, strayDevCopies } from './dev-record.ts';
import { findHost, hostVersion, shellWord } from './host-command.ts';
import { readHostRecord } from './marketplace.ts';
import { findObstacle } from './obstacles.ts';
import { InstallReceipts } from './receipts.ts';

/** Where a host has a plugin, before any of its files are looked at. */
interface Location extends Pick<InstallReport, 'path' | 'places'> {
  readonly receipt?: InstallReceipt;
  readonly dangling?: boolean;
}

function locate(
  host: HostInstall,
  plugin: BundleIdentity,
  env: Environment,
  stored?: InstallReceipt,
): Location {
  if (host.method === 'copy') {
    const path = join(host.pluginsFolder(env), plugin.name);
    const isOwned = findCopy(host, plugin.name, env, stored) === 'own';
    if (!isOwned && isLeftover(host, plugin.name, env))
      return { places: [], receipt: stored?.places.length ? stored : undefined };
    return { path, places: [{ scope: 'user' }], receipt: isOwned ? stored : undefined };
  }
  const { source, receipt, places } = readHostRecord(host, plugin, stored, env);
  const path = source && places.length > 0 ? host.runsFrom(plugin, source, env) : undefined;
  return { path, places, receipt, dangling: receipt && source !== undefined && !existsSync(source) };
}

function examine(
  { host, label }: HostInstall,
  name: string,
  { path, places, receipt, dangling }: Location,
  problems: Diagnostic[],
): InstallReport {
  const report = { name, version: receipt?.plugin.version, path, places, owned: receipt !== undefined };
  if (!receipt) {
    if (!path || !existsSync(path)) {
      const message = `${label} lists ${name}, and there is nothing in ${path}.`;
      problems.push(diagnostic('AB7301', message, { recovery: `Install or remove it again in ${label}.` }));
      return { ...report, state: 'missing' };
    }
    const built = hasManifest(path) ? readArtifact(path) : undefined;
    const altered = built ? alteredFiles(path, built.files) : [];
    if (altered.length > 0) {
      const message = `Changed since it was built: ${namePaths(altered)}, in ${path}.`;
      problems.push(diagnostic('AB7304', message, { recovery: `Install it again in ${label}.` }));
    }
    const state = altered.length > 0 ? 'modified' : 'installed';
    return { ...report, version: built?.manifest.application.version, state };
  }
  const [{ scope = 'user', projectRoot = '' } = {}] = receipt.places;
  // Without its scope, the command would install the plugin for every project.
  const at = scope === 'user' ? '' : ` --scope ${scope} --root ${shellWord(projectRoot)}`;
  const from = `${host} --from ${shellWord(receipt.source)}`;
  const isDevelopment = receipt.files.some((file) => file.path === markerName);
  const abandoned = isDevelopment && !isServed(receipt.source);
  if (dangling || abandoned) {
    const recovery = `Run \`agent-bundle uninstall ${from} --force\`.`;
    const fault = dangling ? 'which is gone' : 'whose development server has ended';
    const message = `${label} looks for ${receipt.plugin.name} in ${receipt.source}, ${fault}.`;
    problems.push(diagnostic('AB7333', message, { recovery }));
    return { ...report, state: 'dangling' };
  }
  if (!path || !existsSync(path)) {
    problems.push(diagnostic('AB7301', `${name} was installed in ${label}, and is no longer there.`));
    return { ...report, state: 'missing' };
  }
  const altered = alteredFiles(path, receipt.files);
  if (altered.length === 0) return { ...report, state: 'installed' };
  const recovery = isDevelopment
    ? 'Make the change in the source. The next sync saves these edits aside, and writes the install anew.'
    : `Run \`agent-bundle install ${from}${at} --replace\`, with \`--force\` if it finds edits that you can spare.`;
  problems.push(
    diagnostic('AB7304', `Changed since the install: ${namePaths(altered)}, in ${path}.`, { recovery }),
  );
  return { ...report, state: 'modified' };
}

function compare(
  { label }: HostInstall,
  report: InstallReport,
  artifact: StoredArtifact,
  problems: Diagnostic[],
): boolean {
  const { name, version } = artifact.manifest.application;
  if (report.version && report.version !== version) {
    problems.push(
      diagnostic('AB7302', `${label} has ${name} ${report.version}, and the artifact is ${version}.`),
    );
    return false;
  }
  const { path, state } = report;
  const matches = path !== undefined && existsSync(path) && alteredFiles(path, artifact.files).length === 0;
  if (!matches && state === 'installed') {
    problems.push(diagnostic('AB7303', `${label} has another build of ${name} than the artifact.`));
  }
  return matches;
}

function escapingLinks(host: CopyInstall, env: Environment): Diagnostic[] {
  const folder = host.pluginsFolder(env);
  if (!existsSync(folder)) return [];
  return [...listFolder(folder)]
    .filter(([path, stats]) => stats.isSymbolicLink() && !realPathInside(folder, path))
    .map(([path]) =>
      diagnostic('AB7320', `The link ${join(folder, path)} is broken or leads out of ${folder}.`),
    );
}

interface Viewpoint {
  readonly env: Environment;
  /** A project can have settings of its own. */
  readonly projectRoot: string;
  readonly artifact?: StoredArtifact;
  /** The names of the install receipts to look at. The default is all. */
  readonly only?: readonly string[];
}

/** Where the files are in order, the state tells whether the host runs them. */
async function withObstacle(
  host: HostInstall,
  plugin: BundleIdentity,
  report: InstallReport,
  { env, projectRoot }: Viewpoint,
  problems: Diagnostic[],
): Promise<InstallReport> {
  const { path, places, state } = report;
  if (host.method === 'copy' || !path || (state !== 'installed' && state !== 'modified')) return report;
  const projectRoots = places
    .map((place) => place.projectRoot ?? projectRoot)
    .filter((root) => existsSync(root));
  const hasHooks = hasManifest(path) ? hasHooksFor(readArtifact(path).manifest, host.host) : undefined;
  const found = await findObstacle(host, { plugin, path, projectRoots, hasHooks }, env);
  if (found.diagnostic) problems.push(found.diagnostic);
  return { ...report, hookTrust: found.hookTrust, state: found.obstacle ?? state };
}

/** One host, with each plugin that has an install receipt and the artifact's own. It writes nothing in the host's home. */
export async function reportHost(
  host: HostInstall,
  viewpoint: Viewpoint,
): Promise<{ report: HostReport; diagnostics: Diagnostic[] }> {
  const { env, artifact, only } = viewpoint;
  const problems: Diagnostic[] = [];
  const attempt = async (step: () => unknown): Promise<void> => {
    try {
      await step();
    } catch (error) {
      problems.push(failureDiagnostic(error));
    }
  };
  const home = host.home(env);
  const report: HostReport = { host: host.host, home, found: existsSync(home), installs: [] };
  if (host.method === 'copy') {
    await attempt(() => problems.push(...escapingLinks(host, env)));
  } else {
    report.executable = findHost(host, env);
    report.found = report.executable !== undefined;
    report.version = report.executable && (await hostVersion(host, report.executable, env));
    if (report.found && !report.version)
      problems.push(diagnostic('AB7300', `\`${report.executable} --version\` failed.`));
  }
  await attempt(() => {
    for (const folder of strayDevCopies(host, env).filter((stray) => listFolder(stray).size > 0))
      problems.push(diagnostic('AB7307', `A development install has left a copy in ${folder}.`));
  });

  const receipts = new InstallReceipts(host, env);
  const own = artifact?.manifest.application;
  const names = new Set(own ? [own.name] : []);
  await attempt(() => {
    for (const name of only ?? receipts.names()) names.add(name);
  });
  for (const name of names) {
    await attempt(async () => {
      const stored = receipts.read(name);
      const plugin = stored?.plugin ?? (name === own?.name ? own : undefined);
      const location = plugin && locate(host, plugin, env, stored);
      if (!plugin || (!location?.receipt && !location?.path)) return;
      const install = examine(host, name, location, problems);
      if (artifact && name === own?.name && install.path)
        install.matchesArtifact = compare(host, install, artifact, problems);
      report.installs.push(await withObstacle(host, plugin, install, viewpoint, problems));
    });
  }
  return { report, diagnostics: problems.map((problem) => ({ ...problem, hosts: [host.host] })) };
}
