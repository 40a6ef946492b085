import { existsSync } from 'node:fs';
import type { BundleIdentity, InstallPlace, InstallResult } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Environment, MarketplaceInstall } from '../../hosts/contract/install.ts';
import { marketplaceOf, pluginId } from '../../hosts/shared/environment.ts';
import { notOwned } from './bundle.ts';
import { refuseLossInCopies } from './edits.ts';
import { hostRunner } from './host-command.ts';
import { Receipts, receiptName } from './receipts.ts';
import { declare, includesPlace, readStanding } from './standing.ts';

export interface Request {
  readonly env: Environment;
  readonly place: InstallPlace;
}

export function stillExists({ projectRoot }: InstallPlace): boolean {
  return projectRoot === undefined || existsSync(projectRoot);
}

export function removeByHand(
  host: MarketplaceInstall,
  plugin: BundleIdentity,
  { scope }: InstallPlace,
): string {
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
  { env, place, force }: Request & { readonly force: boolean },
): Promise<InstallResult> {
  const receipts = new Receipts(host, env);
  const { source, receipt, places, ownPlaces, shared } = readStanding(
    host,
    plugin,
    receipts.read(receiptName(plugin)),
    env,
  );
  const result = { host: host.host, name: plugin.name };
  const dangling = receipt !== undefined && source !== undefined && !existsSync(source);
  if (dangling && !force) {
    const recovery = 'Pass `--force` to remove the registration from every scope.';
    throw new DiagnosticError('AB7333', `${source}, which ${plugin.name} was installed from, is gone.`, {
      recovery,
    });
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
