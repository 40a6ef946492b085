import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { BundleIdentity, InstallPlace, InstallReceipt } from '../../../generated/types.ts';
import type { Environment, MarketplaceInstall } from '../../hosts/contract/install.ts';
import { marketplaceOf, pluginId } from '../../hosts/shared/environment.ts';

/** The real path of a folder, or what it was before the folder went. */
export function realFolder(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(realFolder(dirname(absolute)), basename(absolute));
}

export function includesPlace(
  places: readonly InstallPlace[],
  { scope, projectRoot }: InstallPlace,
): boolean {
  return places.some((place) => place.scope === scope && place.projectRoot === projectRoot);
}

/** Makes the settings of a place's project agree with the places that have the plugin. */
export function declare(
  host: MarketplaceInstall,
  { plugin, source, places }: Pick<InstallReceipt, 'plugin' | 'source' | 'places'>,
  { projectRoot }: InstallPlace,
): void {
  if (projectRoot === undefined) return;
  const scopes = places.filter((place) => place.projectRoot === projectRoot).map(({ scope }) => scope);
  host.projects?.declare(marketplaceOf(plugin), source, projectRoot, scopes);
}

/** A host's record of a plugin, set against the receipt. */
export interface Standing {
  /** Where the marketplace of that name points. */
  readonly source: string | undefined;
  /** Absent once the user has pointed the marketplace elsewhere, which makes it theirs. */
  readonly receipt: InstallReceipt | undefined;
  readonly places: InstallPlace[];
  readonly ownPlaces: InstallPlace[];
  /** Whether an install that is not ours depends on the marketplace. */
  readonly shared: boolean;
}

export function readStanding(
  host: MarketplaceInstall,
  plugin: BundleIdentity,
  stored: InstallReceipt | undefined,
  env: Environment,
): Standing {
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
