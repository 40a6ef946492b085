import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { BundleIdentity, InstallPlace, InstallReceipt } from '../../generated/types.ts';
import { marketplaceOf, pluginId } from '../hosts/install-paths.ts';
import type { Environment, MarketplaceInstall } from '../hosts/install-types.ts';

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
  const receipt = source === undefined || source === stored?.source ? stored : undefined;
  const places = registration.plugins
    .filter(({ id }) => id === pluginId(plugin))
    .map(({ scope, projectRoot }) => ({ scope, projectRoot }));
  const ownPlaces = places.filter((place) => includesPlace(receipt?.places ?? [], place));
  return { source, receipt, places, ownPlaces, shared: registration.plugins.length > ownPlaces.length };
}
