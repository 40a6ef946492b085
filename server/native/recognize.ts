import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { allHosts, hostLayouts } from '../hosts/layouts.ts';
import { overrides } from '../hosts/targets.ts';
import { type Listing, readMarketplace } from './marketplace.ts';

/** As in `plugins/<category>/<name>`, with one to spare. */
const levelsBelowMarketplace = 4;
const namedPlugins = 20;

export function hasPluginManifest(root: string): boolean {
  return [
    ...allHosts.map((host) => hostLayouts[host].manifest),
    ...overrides.map(({ document }) => document),
  ].some((path) => existsSync(join(root, path)));
}

/** Whether a folder without a manifest holds what a host would load. It looks two levels deep at most. */
export function hasPluginContents(root: string): boolean {
  if (relative(homedir(), root) === '') return false;
  const has = (...path: string[]): boolean => existsSync(join(root, ...path));
  const namesIn = (folder: string): string[] =>
    has(folder) && statSync(join(root, folder)).isDirectory() ? readdirSync(join(root, folder)) : [];
  const isMarkdown = (name: string): boolean => /(?<!^readme)\.mdc?$/i.test(name);
  return (
    has('SKILL.md') ||
    Object.values(hostLayouts).some(
      ({ hooks, mcpServers, documents }) =>
        has(hooks.standard) ||
        has(mcpServers.standard) ||
        Object.values(documents).some(({ standard }) =>
          namesIn(standard).some((name) => isMarkdown(name) || has(standard, name, 'SKILL.md')),
        ),
    )
  );
}

/** The entries that name this folder, in the nearest marketplace that has any. */
export function listingsOf(root: string): Listing[] {
  let folder = root;
  for (let level = 0; level <= levelsBelowMarketplace; level += 1, folder = dirname(folder)) {
    const listings = readMarketplace(folder).listings.filter((listing) => listing.root === root);
    if (listings.length > 0) return listings;
  }
  return [];
}

function names(listings: readonly Listing[]): string {
  const shown = listings
    .slice(0, namedPlugins)
    .map(({ plugin }) => plugin.name)
    .join(', ');
  return listings.length > namedPlugins ? `${shown} and ${listings.length - namedPlugins} more` : shown;
}

/** The plugins to choose from, when the folder does not stand for one plugin. */
export function choicesIn(root: string): readonly Listing[] {
  if (hasPluginManifest(root)) return [];
  const { listings } = readMarketplace(root);
  const choices = listings.length > 0 ? listings : listingsOf(root);
  return choices.length === 1 && choices[0]?.root === root ? [] : choices;
}

export function requireChoice(root: string): void {
  const choices = choicesIn(root);
  if (choices.length > 0)
    throw new DiagnosticError('AB5001', `This is a marketplace. It lists ${names(choices)}.`);
}

/** The plugin of that name, from the marketplace's folder or from the plugin's own. */
export function choosePlugin(root: string, name: string): Listing & { readonly root: string } {
  const { listings, diagnostics } = readMarketplace(root);
  const choices = listings.length > 0 ? listings : listingsOf(root);
  const chosen = choices.find(({ plugin }) => plugin.name === name);
  if (chosen?.root && statSync(chosen.root).isDirectory()) return { ...chosen, root: chosen.root };
  if (chosen?.plugin.remote) {
    const recovery = 'Fetch it yourself, and pass its folder as `--root`.';
    throw new DiagnosticError(
      'AB5002',
      `${name} is not in this folder. It comes from ${chosen.plugin.remote}.`,
      { recovery },
    );
  }
  if (chosen) {
    const message = `The source of ${name}, ${chosen.plugin.folder ?? 'which is missing'}, is no folder inside the marketplace.`;
    throw new DiagnosticError('AB5002', message, { recovery: 'Correct the `source` of its entry.' });
  }
  if (diagnostics[0]) throw new DiagnosticError('AB5000', diagnostics[0].message, diagnostics[0]);
  if (choices.length > 0)
    throw new DiagnosticError(
      'AB5002',
      `There is no plugin ${name}. The marketplace lists ${names(choices)}.`,
    );
  throw new DiagnosticError('AB5002', `${root} is not a marketplace.`, { recovery: 'Leave out `--plugin`.' });
}
