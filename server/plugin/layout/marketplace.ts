import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { hostIds } from '../../../generated/host-ids.ts';
import type { Diagnostic, Host, MarketplacePlugin } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { Problems } from '../../base/diagnostics/problems.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { getHost } from '../../hosts/index.ts';
import { child, items, readJson, textAt } from './json.ts';
import type { JsonSource } from './types.ts';

export interface Listing {
  readonly plugin: MarketplacePlugin;
  /** The real path of its folder, when that is there. */
  readonly root?: string;
  /** Its entry in each host's file. Their paths start from `root`. */
  readonly entries: Partial<Record<Host, JsonSource>>;
}

interface Marketplace {
  readonly listings: readonly Listing[];
  readonly diagnostics: readonly Diagnostic[];
}

function sourceOf(entry: JsonSource, file: JsonSource): { path?: string; remote?: string } {
  const source = child(entry, 'source');
  const remote = ['repo', 'url', 'package'].map((key) => textAt(source, key)).find(Boolean);
  const path = textAt(entry, 'source') ?? textAt(source, 'path');
  // A repository's address may be relative, and then it is in this folder.
  if (remote?.startsWith('./')) return { path: posix.join(remote, path ?? '') };
  if (remote || !path) return { remote };
  if (/^(\w+:\/\/|git@)/.test(path)) return { remote: path };
  return { path: posix.join(textAt(child(file, 'metadata'), 'pluginRoot') ?? '', path) };
}

/** The plugins that the marketplace files in `folder`, a real path, list. */
export function readMarketplace(folder: string): Marketplace {
  const problems = new Problems();
  const listings = new Map<string, Listing>();
  for (const host of hostIds) {
    const { marketplace } = getHost(host).layout;
    const absolute = join(folder, marketplace);
    if (!existsSync(absolute) || !statSync(absolute).isFile()) continue;
    const file = problems.attempt(() => readJson(marketplace, readFileSync(absolute)));
    for (const entry of items(child(file, 'plugins'))) {
      const name = textAt(entry, 'name');
      if (!name) {
        const message = `The entry at ${entry.pointer} has no name, so no host can install it.`;
        problems.add(diagnostic('AB5012', message, { sourcePath: marketplace, hosts: [host] }));
      }
      if (!file || !name) continue;
      const { path, remote } = sourceOf(entry, file);
      const written = textAt(entry, 'source');
      // Some catalogues repeat their `pluginRoot` in each path.
      const root =
        [path, written].map((each) => each && !remote && realPathInside(folder, each)).find(Boolean) ||
        undefined;
      // Hosts' files may give one name to different folders.
      const key = JSON.stringify([name, root ?? (remote ? '' : path)]);
      const listing: Listing = listings.get(key) ?? {
        plugin: {
          name,
          description: textAt(entry, 'description'),
          hosts: [],
          folder: root ? relativeInside(folder, root) || '.' : path,
          remote,
        },
        root,
        entries: {},
      };
      listings.set(key, listing);
      if (listing.entries[host]) continue;
      listing.plugin.hosts.push(host);
      listing.entries[host] = {
        ...entry,
        path: relative(root ?? folder, absolute)
          .split(sep)
          .join('/'),
      };
    }
  }
  return { listings: [...listings.values()], diagnostics: problems.diagnostics };
}
