import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BundleIdentity, Diagnostic, InstallPlace, InstallReceipt } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import { pluginId } from '../../hosts/shared/environment.ts';
import { alteredFiles } from '../../plugin/artifact/folder.ts';
import type { Bundle } from '../../ship/installs/bundle.ts';
import { isLeftover } from '../../ship/installs/copy.ts';
import { isServed, markerName } from '../../ship/installs/dev-record.ts';
import { coveredFiles } from '../../ship/installs/edits.ts';
import { hasGenerations } from '../../ship/installs/generations.ts';
import { hostRunner } from '../../ship/installs/host-command.ts';
import { install, uninstall } from '../../ship/installs/install.ts';
import { withHostLock } from '../../ship/installs/lock.ts';
import { readHostRecord } from '../../ship/installs/marketplace.ts';
import { findObstacle } from '../../ship/installs/obstacles.ts';
import { devName, InstallReceipts, receiptName } from '../../ship/installs/receipts.ts';
import type { DevContents } from './contents.ts';
import { listed } from './publish.ts';

/** Where one development install comes from and goes to. */
export interface Site {
  readonly host: HostInstall;
  readonly env: Environment;
  readonly projectRoot: string;
  readonly source: string;
}

interface Registered {
  readonly destination: string;
  readonly pluginId: string;
  readonly action?: string;
  readonly obstacle?: Diagnostic;
  readonly diagnostics: Diagnostic[];
}

export function ownReceipt({ host, env, source }: Site): InstallReceipt | undefined {
  return new InstallReceipts(host, env).from(source);
}

/**
 * A host with a marketplace gets its files from the source, before its receipt can list them.
 * Listing them first keeps a sync that is cut short from looking like a user's edits.
 */
export function expectFiles(site: Site, { files }: DevContents): void {
  const receipt = site.host.method === 'marketplace' && ownReceipt(site);
  if (!receipt) return;
  const covered = new Set(coveredFiles(receipt).map(({ path, sha256: digest }) => `${digest} ${path}`));
  const coming = files.filter(({ path, sha256: digest }) => !covered.has(`${digest} ${path}`)).map(listed);
  if (coming.length > 0)
    new InstallReceipts(site.host, site.env).save({
      ...receipt,
      nextFiles: [...(receipt.nextFiles ?? []), ...coming],
    });
}

export async function unregister(site: Site): Promise<void> {
  const { host, env, projectRoot, source } = site;
  if (ownReceipt(site)) await uninstall(source, { host: host.host, env, projectRoot, force: true });
}

function hasOrdinaryInstall({ host, env }: Site, ordinary: BundleIdentity, own?: InstallReceipt): boolean {
  const { name } = ordinary;
  if (host.method === 'copy')
    return own?.plugin.name !== name && existsSync(join(host.pluginsFolder(env), name));
  const isOn = ({ projectRoot = host.home(env) }: InstallPlace): boolean =>
    !host.switches(pluginId(ordinary), env, projectRoot).plugin;
  return readHostRecord(host, ordinary, undefined, env).places.some(isOn);
}

/** Claude Code loads one plugin of a name, the earlier. True when the user's ordinary install is now off. */
async function pauseOrdinaryInstall(site: Site, ordinary: BundleIdentity): Promise<boolean> {
  const { host, env } = site;
  const receipt = ownReceipt(site);
  if (host.method === 'copy' || !host.switching || !receipt) return false;
  const id = pluginId(ordinary);
  if (host.switching.isOn(id, env)) {
    // Recorded first, so that whatever removes the development install turns it on again.
    new InstallReceipts(host, env).save({ ...receipt, pausedPlugin: id });
    const commands = host.switching.turn(id, false);
    await withHostLock(host, env, () => hostRunner(host, env)(commands));
  }
  const { places } = readHostRecord(host, ordinary, undefined, env);
  return places.every(({ scope }) => scope === 'user');
}

function refuseRival({ host, env, source }: Site, plugin: BundleIdentity): void {
  const other = new InstallReceipts(host, env).read(receiptName(plugin))?.source;
  if (other && other !== source && isServed(other)) {
    throw new DiagnosticError(
      'AB7200',
      `${host.label} has a development install of ${plugin.name} from ${other}.`,
    );
  }
}

function mustBeTold(
  { files, isLoaded = () => true }: DevContents,
  earlier: InstallReceipt | undefined,
  altered: readonly { path: string }[],
): boolean {
  const matters = ({ path }: { path: string }): boolean => path !== markerName && isLoaded(path);
  const loaded = (list: readonly { path: string; sha256: string }[]): string =>
    list.flatMap((file) => (matters(file) ? `${file.path} ${file.sha256}` : [])).join('\n');
  return !earlier || altered.some(matters) || loaded(files) !== loaded(earlier.files);
}

/** The folder that the host reads. */
export function destinationOf({ host, env, source }: Site, plugin: BundleIdentity): string {
  return host.method === 'copy'
    ? join(host.pluginsFolder(env), plugin.name)
    : host.runsFrom(plugin, source, env);
}

/** Has the host take up what the source now holds, and runs its command only when nothing quicker will do. */
export async function register(site: Site, contents: DevContents): Promise<Registered> {
  const { host, env, projectRoot, source } = site;
  const { name, version } = contents.plugin;
  const { hasHooks } = contents;
  const earlier = ownReceipt(site);
  const ordinary = { name, version, marketplace: contents.ordinaryMarketplace };
  const doubled = hasOrdinaryInstall(site, ordinary, earlier);
  // A host without marketplaces tells two installs apart by their folders.
  const plugin = doubled && host.method === 'copy' ? { name: devName(name), version } : contents.plugin;
  refuseRival(site, plugin);
  if (earlier && earlier.plugin.name !== plugin.name) await unregister(site);

  const files = contents.files.map(listed);
  const digest = sha256(JSON.stringify(files));
  const bundle: Bundle = { root: source, plugin, files, digest, isLive: hasGenerations, hasHooks };
  const destination = destinationOf(site, plugin);
  const findAltered = (): readonly { path: string }[] =>
    existsSync(destination) ? alteredFiles(destination, files) : files;
  const altered = findAltered();
  const changed = earlier?.digest !== digest || earlier.nextFiles !== undefined || altered.length > 0;
  const known =
    host.method === 'marketplace' &&
    earlier?.plugin.version === version &&
    readHostRecord(host, plugin, earlier, env).ownPlaces.length > 0;
  const installBundle = (): Promise<unknown> =>
    install(bundle, { host: host.host, env, projectRoot, replace: true, force: true });

  if (!known) await installBundle();
  const refreshed = (changed && (await host.dev.refreshRunning?.(host.home(env), source, name))) ?? false;
  if (known && changed) {
    if (altered.length === 0 || findAltered().length === 0)
      new InstallReceipts(host, env).save({ ...earlier, digest, files, nextFiles: undefined });
    else await installBundle();
  }
  const isLoaded = doubled && !(host.method === 'copy' && isLeftover(host, name, env));
  const competes = isLoaded && !(await pauseOrdinaryInstall(site, ordinary));
  const installed = { ...bundle, path: destination, projectRoots: [projectRoot] };
  const obstacle = host.method === 'copy' ? undefined : (await findObstacle(host, installed, env)).diagnostic;
  const warning = `${host.label} also has an ordinary install of ${name}.`;
  return {
    destination,
    obstacle,
    pluginId: host.method === 'copy' ? plugin.name : pluginId(plugin),
    action: mustBeTold(contents, earlier, altered) ? host.dev.action({ refreshed, hasHooks }) : undefined,
    diagnostics: competes ? [diagnostic('AB7201', warning, { hosts: [host.host] })] : [],
  };
}
