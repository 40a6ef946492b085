import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { EmittedDocument, HostOffer, PluginDocument } from '../../../generated/types.ts';
import { looseText } from '../../base/files/text.ts';
import { offersOf } from '../../hosts/index.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { readLooseMarkdown } from '../../plugin/layout/markdown.ts';
import { textLimit } from './source.ts';

export async function readEmitted(
  { root, manifest }: Artifact,
  { kind, name: listedName, description = '', path, hosts }: PluginDocument,
): Promise<{ document: EmittedDocument; offers: HostOffer[] }> {
  const content = await readFile(join(root, path));
  const text = looseText(content);
  const { fields, frontmatter, body } = readLooseMarkdown(content);
  const folder = path.slice(0, -posix.basename(path).length);
  // A name that several documents share is listed with its path, which no host shows.
  const name = listedName.replace(` (${path})`, '');
  const resources = manifest.files
    .filter(
      (other) => kind === 'skill' && !other.ignored && other.path.startsWith(folder) && other.path !== path,
    )
    .map((other) => ({ name: other.path.slice(folder.length), path: other.path, bytes: other.bytes }));
  const plugin = manifest.application.name;
  return {
    offers: offersOf(hosts, (host) => host.document({ plugin, kind, name, description, fields, body, text })),
    document: {
      path,
      text: text.slice(0, textLimit),
      frontmatter: frontmatter.slice(0, textLimit),
      body: body.slice(0, textLimit),
      truncated: text.length > textLimit,
      resources,
    },
  };
}
