// Installs in a host that takes its plugins from a marketplace, through the host's own command.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type {
  BundleIdentity,
  InstallPlace,
  InstallReceipt,
  InstallResult,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { relativeInside } from '../../base/files/containment.ts';
import type { Environment, MarketplaceInstall } from '../../hosts/contract/install.ts';
import { marketplaceOf, pluginId } from '../../hosts/shared/environment.ts';
import { alteredFiles } from '../../plugin/artifact/folder.ts';
import { type Bundle, collision, notOwned, type Overrides } from './bundle.ts';
import { refuseLossInCopies } from './edits.ts';
import { hostRunner } from './host-command.ts';
import { InstallReceipts, receiptName } from './receipts.ts';

/** The real path of a folder, or what it was before the folder went. */
export function realFolder(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realFolder(dirname(absolute)), basename(absolute));
}

function includesPlace(places: readonly InstallPlace[], { scope, projectRoot }: InstallPlace): boolean {
  return places.some((place) => place.scope === scope && place.projectRoot === projectRoot);
}

/** Makes the settings of a place's project agree with the places that have the plugin. */
function declare(
  host: MarketplaceInstall,
  { plugin, source, places }: Pick<InstallReceipt, 'plugin' | 'source' | 'places'>,
  { projectRoot }: InstallPlace,
): void {
  if (projectRoot === undefined) return;
  const scopes = places.filter((place) => place.projectRoot === projectRoot).map(({ scope }) => scope);
  host.projects?.declare(marketplaceOf(plugin), source, projectRoot, scopes);
}

/** A host's record of a plugin, compared with the install receipt. */
interface HostRecord {
  /** Where the marketplace of that name points. */
  readonly source: string | undefined;
  /** Absent once the user has pointed the marketplace elsewhere, which makes it theirs. */
  readonly receipt: InstallReceipt | undefined;
  readonly places: InstallPlace[];
  readonly ownPlaces: InstallPlace[];
  /** Whether an install that is not ours depends on the marketplace. */
  readonly shared: boolean;
}

export function readHostRecord(
  host: MarketplaceInstall,
  plugin: BundleIdentity,
  stored: InstallReceipt | undefined,
  env: Environment,
): HostRecord {
  const registration = host.registration(marketplaceOf(plugin), env);
  const written = registration.source;
  const source = written && isAbsolute(written) ? realFolder(written) : written;
  // A move that was cut short may have got as far as the marketplace.
  const own = stored && source !== undefined && source === stored.nextSource ? { ...stored, source } : stored;
  const receipt = source === undefined || source === own?.source ? own : undefined;
  const places = registration.plugins
    .filter(({ id }) => id === pluginId(plugin))
    .map(({ scope, projectRoot }) => ({ scope, projectRoot }));
  const ownPlaces = places.filter((place) => includesPlace(receipt?.places ?? [], place));
  return { source, receipt, places, ownPlaces, shared: registration.plugins.length > ownPlaces.length };
}

interface Request extends Overrides {
  readonly env: Environment;
  readonly place: InstallPlace;
}

function adviceFor({ scope, projectRoot = '' }: InstallPlace, root: string): string[] {
  if (scope !== 'project') return [];
  const inner = relativeInside(projectRoot, root);
  return inner === undefined
    ? [
        `${root} is outside the project, so only your local settings name it. Each colleague installs from a copy of their own.`,
      ]
    : [`A colleague's clone gets it once it has ./${inner}, committed or built.`];
}

/** The caller holds the lock. */
export async function installFromMarketplace(
  host: MarketplaceInstall,
  bundle: Bundle,
  { env, place, replace, force }: Request,
): Promise<InstallResult> {
  const { plugin, root } = bundle;
  const marketplace = marketplaceOf(plugin);
  const receipts = new InstallReceipts(host, env);
  const stored = receipts.read(receiptName(plugin));
  const { source, receipt, places, ownPlaces, shared } = readHostRecord(host, plugin, stored, env);
  const path = host.runsFrom(plugin, root, env);
  const result = { host: host.host, name: plugin.name, version: plugin.version, path };

  const moves = source !== undefined && source !== root;
  if (moves && (!receipt?.addedMarketplace || shared)) {
    const what = `${host.label} has an install or a marketplace named ${marketplace} from ${source}`;
    throw notOwned(what, removeByHand(host, plugin, place));
  }
  const earlier = ownPlaces.length > 0 ? receipt : undefined;
  const inPlace = source === root && existsSync(path) && alteredFiles(path, bundle.files).length === 0;
  const isSameBuild = earlier?.digest === bundle.digest && earlier.source === root;
  const current = inPlace && (!earlier || (isSameBuild && !earlier.nextSource));
  const others = ownPlaces.filter((other) => !includesPlace([place], other));
  const wanted = { plugin, source: root, places: [...others, place] };
  if (includesPlace(places, place)) {
    const isOwn = includesPlace(ownPlaces, place);
    if (current && isOwn) declare(host, wanted, place);
    if (current) return { ...result, outcome: 'unchanged' };
    if (!isOwn)
      throw notOwned(`${host.label} has ${pluginId(plugin)} installed`, removeByHand(host, plugin, place));
  }
  const replaces = earlier !== undefined && !current;
  if (replaces && !replace && !isSameBuild) throw collision(bundle, earlier);
  if (!force) refuseLossInCopies(host, receipt ?? { ...wanted, files: bundle.files }, env);

  const run = hostRunner(host, env);
  const addedMarketplace = source === undefined || receipt?.addedMarketplace === true;
  const record = (): void => receipts.write(bundle, { places: wanted.places, addedMarketplace });
  async function point(to: typeof wanted, at: InstallPlace): Promise<void> {
    const now = readHostRecord(host, plugin, undefined, env).source;
    const movedName = now !== undefined && now !== to.source ? marketplace : undefined;
    if (addedMarketplace) await run(host.addMarketplace(to.source, at.scope, movedName), at.projectRoot);
    declare(host, to, at);
  }
  // All scopes share one marketplace, so a replacement reaches each of them.
  const reached = [place, ...(replaces ? others.filter(stillExists) : [])];
  // An install that is cut short must still own what it has done.
  if (earlier) receipts.save({ ...earlier, places: wanted.places, nextSource: root });
  else record();
  try {
    for (const at of reached) await point(wanted, at);
    for (const at of reached)
      await run(host.addPlugin(pluginId(plugin), at.scope, includesPlace(places, at)), at.projectRoot);
  } catch (error) {
    try {
      if (earlier) {
        for (const at of reached) await point(earlier, at);
        receipts.save(earlier);
      } else await uninstallFromMarketplace(host, plugin, { env, place, force: true });
    } catch {
      // The first failure is the one to report. The install receipt stays for the next command.
    }
    throw error;
  }
  record();
  const next = [host.next, ...adviceFor(place, root)].join('\n');
  return { ...result, outcome: replaces ? 'replaced' : 'installed', next };
}

function stillExists({ projectRoot }: InstallPlace): boolean {
  return projectRoot === undefined || existsSync(projectRoot);
}

function removeByHand(host: MarketplaceInstall, plugin: BundleIdentity, { scope }: InstallPlace): string {
  const commands = [
    ...host.removePlugin(pluginId(plugin), scope),
    ...host.removeMarketplace(marketplaceOf(plugin)),
  ];
  return `If you mean to remove it, run ${commands.map((args) => `\`${host.executable} ${args.join(' ')}\``).join(' and ')}.`;
}

/** The caller holds the lock. */
export async function uninstallFromMarketplace(
  host: MarketplaceInstall,
  plugin: BundleIdentity,
  { env, place, force }: Request,
): Promise<InstallResult> {
  const receipts = new InstallReceipts(host, env);
  const stored = receipts.read(receiptName(plugin));
  const { source, receipt, places, ownPlaces, shared } = readHostRecord(host, plugin, stored, env);
  const result = { host: host.host, name: plugin.name };
  const dangling = receipt !== undefined && source !== undefined && !existsSync(source);
  if (dangling && !force) {
    const message = `${source}, which ${plugin.name} was installed from, is gone.`;
    const recovery = 'Pass `--force` to remove the registration from every scope.';
    throw new DiagnosticError('AB7333', message, { recovery });
  }
  if (!receipt || !(dangling || includesPlace(receipt.places, place))) {
    if (includesPlace(places, place)) {
      throw notOwned(`${host.label} has ${pluginId(plugin)} installed`, removeByHand(host, plugin, place));
    }
    const scopes = ownPlaces.map(
      ({ scope, projectRoot }) => `--scope ${scope}${projectRoot ? ` in ${projectRoot}` : ''}`,
    );
    const next = scopes.length > 0 ? `It is still installed with ${scopes.join(', and ')}.` : undefined;
    return { ...result, outcome: 'absent', next };
  }
  if (!force) refuseLossInCopies(host, receipt, env);

  const leaving = dangling ? receipt.places : [place];
  const staying = ownPlaces.filter((other) => !includesPlace(leaving, other) && stillExists(other));
  const marketplace = marketplaceOf(receipt.plugin);
  const remove = async (commands: string[][], at?: InstallPlace): Promise<void> =>
    hostRunner(host, env)(commands, at?.projectRoot);
  const reachable = leaving.filter(stillExists);
  const ownsMarketplace = source !== undefined && receipt.addedMarketplace === true;
  const last = staying.length === 0 && !shared;
  for (const at of reachable) {
    if (includesPlace(ownPlaces, at)) await remove(host.removePlugin(pluginId(receipt.plugin), at.scope), at);
  }
  if (ownsMarketplace && last) {
    // Run in a project, this also takes the marketplace out of that project's settings.
    await remove(
      host.removeMarketplace(marketplace),
      reachable.find(({ projectRoot }) => projectRoot),
    );
  }
  for (const at of reachable) {
    if (receipt.addedMarketplace && at.scope === 'project' && at.projectRoot)
      host.projects?.unshare(marketplace, at.projectRoot);
    if (receipt.addedMarketplace) declare(host, { ...receipt, places: staying }, at);
  }
  const paused = receipt.pausedPlugin;
  if (paused && host.switching?.isOn(paused, env) === false) await remove(host.switching.turn(paused, true));
  if (staying.length > 0) receipts.save({ ...receipt, places: staying });
  else receipts.remove(receiptName(plugin));
  return { ...result, version: receipt.plugin.version, outcome: 'removed' };
}
