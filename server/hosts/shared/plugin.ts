import { fields } from '../../base/json.ts';
import type { DocumentPlace, PluginFacts } from '../contract/plugin.ts';

export const skillName: RegExp = /^SKILL\.md$/;
export const markdownName: RegExp = /^(?!readme\.md$).*\.(mdc?|markdown)$/i;
export const noFile: RegExp = /(?!)/;
export const anyDepth: DocumentPlace['depth'] = [0, Number.POSITIVE_INFINITY];

/** For a kind of document that a host does not load. */
export function unread(standard: string): DocumentPlace {
  return { standard, declared: 'ignored', file: noFile, depth: anyDepth };
}

/** The fields of each file that every observed host was tried with. A host's schema names those that it minds. */
export const triedFields = {
  manifest: `$schema name version description author homepage repository license keywords displayName icon logo
    publisher category tags metadata defaultEnabled dependencies skills commands agents workflows rules hooks
    mcpServers lspServers outputStyles themes monitors channels settings userConfig experimental binaries types
    apps interface extensions`,
  entry: 'source strict policy relevance headers',
  marketplace: `$schema name owner description version metadata interface plugins renames
    forceRemoveDeletedPlugins allowCrossMarketplaceDependenciesOn`,
};

export function matchedOn(field: string, ...events: string[]): Record<string, string> {
  return Object.fromEntries(events.map((event) => [event, field]));
}

/** The fields that every host's manifest spells alike. */
export function identityOf({ name, version, description, listing = {} }: PluginFacts): object {
  const { author, homepage, repository, license, keywords } = listing;
  return { name, version, description, author, homepage, repository, license, keywords };
}

export const portableManifest = 'plugin.json';
export const portableSchemas = 'https://agent-plugins.org/schemas/';
export const portableSchema = (name: 'plugin' | 'mcp'): string =>
  `${portableSchemas}1.0.0/${name}.schema.json`;

/** One of a manifest's `dependencies`: `name`, `name@marketplace`, either with `@^range`, or an object. */
export function dependencyOf(value: unknown): { name: string; marketplace?: string } | undefined {
  const { name, marketplace } = fields(value);
  const written = typeof name === 'string' && marketplace ? `${name}@${marketplace}` : (name ?? value);
  const parts =
    typeof written === 'string' && /^([a-z\d][\w.-]*)(?:@([a-z\d][\w.-]*))?(?:@\^[^@]*)?$/i.exec(written);
  return parts ? { name: parts[1] ?? '', marketplace: parts[2] } : undefined;
}
