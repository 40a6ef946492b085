import { existsSync } from 'node:fs';
import type { InstallPlace, InstallResult } from '../../../generated/types.ts';
import { relativeInside } from '../../base/files/containment.ts';
import type { MarketplaceInstall } from '../../hosts/contract/install.ts';
import { marketplaceOf, pluginId } from '../../hosts/shared/environment.ts';
import { alteredFiles } from '../../plugin/artifact/folder.ts';
import { type Bundle, collision, notOwned, type Overrides } from './bundle.ts';
import { refuseLossInCopies } from './edits.ts';
import { hostRunner } from './host-command.ts';
import { Receipts, receiptName } from './receipts.ts';
import { declare, includesPlace, readStanding } from './standing.ts';
import { type Request, removeByHand, stillExists, uninstallFromMarketplace } from './unregister.ts';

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
  { env, place, replace, force }: Request & Overrides,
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
    const now = readStanding(host, plugin, undefined, env).source;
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
      // The first failure is the one to report. The receipt stays for the next command.
    }
    throw error;
  }
  record();
  const next = [host.next, ...adviceFor(place, root)].join('\n');
  return { ...result, outcome: replaces ? 'replaced' : 'installed', next };
}
