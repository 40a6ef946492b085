import { existsSync } from 'node:fs';
import type { InstallResult } from '../../generated/types.ts';
import { marketplaceOf, pluginId } from '../hosts/install-paths.ts';
import type { MarketplaceInstall } from '../hosts/install-types.ts';
import { type Bundle, collision, notOwned } from './bundle.ts';
import { alteredFiles } from './folder.ts';
import { hostRunner } from './host-command.ts';
import { Receipts, receiptName } from './receipts.ts';
import { includesPlace, readStanding } from './standing.ts';

import { type Request, removeByHand, stillExists, uninstallFromMarketplace } from './unregister.ts';

export async function installFromMarketplace(
  host: MarketplaceInstall,
  bundle: Bundle,
  { env, place, replace }: Request & { readonly replace: boolean },
): Promise<InstallResult> {
  const { plugin, root } = bundle;
  const marketplace = marketplaceOf(plugin);
  const receipts = new Receipts(host, env);
  const { source, receipt, places, ownPlaces, shared } = readStanding(
    host,
    plugin,
    receipts.read(receiptName(plugin)),
    env,
  );
  const path = host.runsFrom(plugin, root, env);
  const result = { host: host.host, name: plugin.name, version: plugin.version, path };

  const moves = source !== undefined && source !== root;
  if (moves && (!receipt?.addedMarketplace || shared)) {
    const what = `${host.label} has an install or a marketplace named ${marketplace} from ${source}`;
    throw notOwned(what, removeByHand(host, plugin, place));
  }
  const earlier = ownPlaces.length > 0 ? receipt : undefined;
  const inPlace = source === root && existsSync(path) && alteredFiles(path, bundle.files).length === 0;
  const current = inPlace && (!earlier || earlier.digest === bundle.digest);
  if (includesPlace(places, place)) {
    if (current) return { ...result, outcome: 'unchanged' };
    if (!includesPlace(ownPlaces, place)) {
      throw notOwned(`${host.label} has ${pluginId(plugin)} installed`, removeByHand(host, plugin, place));
    }
  }
  const replaces = earlier !== undefined && !current;
  if (replaces && !replace) throw collision(bundle, earlier);

  const run = hostRunner(host, env);
  const others = ownPlaces.filter((other) => !includesPlace([place], other));
  const addedMarketplace = source === undefined || receipt?.addedMarketplace === true;
  const record = (): void => receipts.write(bundle, { places: [...others, place], addedMarketplace });
  // An install that is cut short must still own what it has done.
  if (source === undefined || !receipt) record();
  try {
    // All scopes share one marketplace, so a replacement reaches each of them.
    for (const at of [place, ...(replaces ? others.filter(stillExists) : [])]) {
      if (addedMarketplace) {
        await run(host.addMarketplace(root, at.scope, moves ? marketplace : undefined), at.projectRoot);
      }
      record();
      await run(host.addPlugin(pluginId(plugin), at.scope, includesPlace(places, at)), at.projectRoot);
    }
  } catch (error) {
    // The first failure is the one to report. If this fails too, the receipt stays for `uninstall`.
    if (!earlier) await uninstallFromMarketplace(host, plugin, { env, place, force: true }).catch(() => {});
    throw error;
  }
  return { ...result, outcome: replaces ? 'replaced' : 'installed', next: host.next };
}
