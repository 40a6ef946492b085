import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { EmittedDocument, HostOffer, PluginDocument } from '../../generated/types.ts';
import { readFrontmatter } from '../compiler/documents/frontmatter.ts';
import { readRuleFrontmatter } from '../compiler/documents/markdown.ts';
import type { Artifact } from '../epochs/types.ts';
import { sha256 } from '../files/digest.ts';
import { offersOf } from '../hosts/offers.ts';
import { textLimit } from './source.ts';

export async function readEmitted(
  { root, manifest }: Artifact,
  { kind, name, description = '', path, hosts }: PluginDocument,
): Promise<{ document: EmittedDocument; offers: HostOffer[] }> {
  const content = await readFile(join(root, path));
  const text = content.toString();
  const file = { path, content, sha256: sha256(content), executable: false };
  const { fields = {}, body = text } = (kind === 'rule' ? readRuleFrontmatter : readFrontmatter)(file) ?? {};
  const fenced = text.slice(0, text.length - body.length);
  const folder = `${posix.dirname(path)}/`;
  const resources = manifest.files
    .filter((other) => kind === 'skill' && other.path.startsWith(folder) && other.path !== path)
    .map((other) => ({ name: other.path.slice(folder.length), path: other.path, bytes: other.bytes }));
  const plugin = manifest.application.name;
  return {
    offers: offersOf(hosts, (host) => host.document({ plugin, kind, name, description, fields, body, text })),
    document: {
      path,
      text: text.slice(0, textLimit),
      frontmatter: fenced.split('\n').slice(1, -1).join('\n').slice(0, textLimit),
      body: body.slice(0, textLimit),
      truncated: text.length > textLimit,
      resources,
    },
  };
}
