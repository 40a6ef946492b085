import { join, relative, sep } from 'node:path';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { jsonText } from '../../base/json.ts';
import { child, items, textAt } from '../../plugin/layout/json.ts';
import { readMarketplace, topOf } from '../../plugin/layout/marketplace.ts';
import { portedName } from './manifest.ts';
import type { Porting } from './porting.ts';

const pathBetween = (from: string, to: string): string => relative(from, to).split(sep).join('/');

/** Lists the plugin for the other host, unless that takes an edit, or would hide other plugins from it. */
export function portMarketplace(porting: Porting): void {
  const { root, listing, source, to, rules, files, diagnostics } = porting;
  const top = topOf(listing) ?? root;
  const name = portedName(porting);
  const entry = rules.marketplaceEntry(name, `./${pathBetween(top, root)}`);
  const read = readMarketplace(top).catalogs.find(({ host }) => host === to.id);
  // A file of the host's own would take the place of another host's that it reads today.
  const isNeeded =
    read && (read.isOwn || items(child(read.marketplace, 'plugins')).length > 1 || !listing?.entries[to.id]);
  if (!isNeeded) {
    const ownName = (textAt(source.entry?.marketplace, 'name') ?? name).replace(/[^\w-]/g, '-');
    files.set(
      pathBetween(root, join(top, to.layout.marketplace)),
      jsonText({ name: ownName, plugins: [entry] }),
    );
  } else if (!listing?.entries[to.id]) {
    const sourcePath = pathBetween(root, join(top, read.marketplace.path));
    diagnostics.push(
      diagnostic('AB5608', `${to.label} reads ${read.marketplace.path}, which does not list ${name}.`, {
        sourcePath,
        hosts: [to.id],
        recovery: `Add \`${JSON.stringify(entry)}\` to its \`plugins\`.`,
      }),
    );
  }
}
