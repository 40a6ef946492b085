import type { McpExecutable } from '../../../generated/types.ts';
import { fields } from '../../base/json.ts';
import type { PluginFacts } from '../../hosts/contract/plugin.ts';
import { child, items, textAt } from '../../plugin/layout/json.ts';
import { fittedName } from '../../plugin/layout/resolve.ts';
import type { Porting } from './porting.ts';
import { holdsCredential } from './secrets.ts';

/** What the plugin is called in the other host. A marketplace's entry may have fixed that. */
export function portedName({ source, before, rules }: Porting): string {
  const name = textAt(before.entry, 'name') ?? source.name;
  return rules.needsFittedName ? fittedName(name) : name;
}

function fieldOf(porting: Porting, key: string): string | undefined {
  const { manifest, entry } = porting.source;
  const text = textAt(manifest, key) ?? textAt(entry, key);
  // A repository's address may have a token in it.
  return text && !holdsCredential(porting, text, { url: text }) ? text : undefined;
}

function listingOf(porting: Porting): PluginFacts['listing'] {
  const { manifest, entry } = porting.source;
  const [author, keywords] = ['author', 'keywords'].map((key) => child(manifest, key) ?? child(entry, key));
  const [name, email, url] = ['name', 'email', 'url'].map((key) => textAt(author, key));
  const [displayName, homepage, repository, license] = [
    'displayName',
    'homepage',
    'repository',
    'license',
  ].map((key) => fieldOf(porting, key));
  return {
    displayName,
    author: name ? { name, email, url } : undefined,
    homepage,
    repository,
    license,
    keywords: keywords && items(keywords).map(({ value }) => String(value)),
  };
}

/** What the compiler would write for the other host, for a plugin with only these servers. */
export function hostDocuments(
  porting: Porting,
  servers: readonly McpExecutable[] = [],
): Record<string, unknown> {
  const { source, to } = porting;
  const name = portedName(porting);
  return to.files.documents({
    name,
    version: fieldOf(porting, 'version') ?? '',
    description: fieldOf(porting, 'description') ?? name,
    listing: listingOf(porting),
    kinds: new Set(),
    servers,
    hooks: [],
    anyTargetHas: { hooks: source.hookSources.length > 0, servers: source.serverSources.length > 0 },
  });
}

/** The other host's manifest. `parts` are the fields that say where things are. */
export function portedManifest(porting: Porting, parts: object): object {
  const written = fields(hostDocuments(porting)[porting.to.layout.manifest]);
  // A plain plugin may have no version.
  return { ...written, version: fieldOf(porting, 'version'), ...parts };
}
