import type { Manifest } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import { packageVersion } from '../../base/files/package.ts';
import type { PartContext, PluginDraft } from './part.ts';

/** A schema's order of properties is the order of a form's fields, so it stays as written. */
const keptAsWritten = new Set(['inputSchema', 'resultSchema']);

/** A JSON value with its keys sorted and without undefined fields. */
export function sortKeys<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  const sorted = Array.isArray(value) ? [] : {};
  const keys = Array.isArray(value) ? Object.keys(value) : Object.keys(value).sort();
  for (const key of keys) {
    const field: unknown = Reflect.get(value, key);
    if (field !== undefined) Reflect.set(sorted, key, keptAsWritten.has(key) ? field : sortKeys(field));
  }
  return Object.setPrototypeOf(sorted, Object.getPrototypeOf(value));
}

export function createManifest({ tree, config, identity }: PartContext, plugin: PluginDraft): Manifest {
  const { routes, documents, executables, projections, drops, distribution, apps, web } = plugin;
  const files = plugin.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return sortKeys({
    manifestVersion: 1,
    application: { id: identity.name, ...identity, description: config.plugin.description },
    runtime: { node: '>=20.19' },
    files: files.map(({ path, content, sha256: digest, kind, executable }) => ({
      path,
      bytes: content.length,
      sha256: digest,
      kind,
      mode: executable ? 0o755 : undefined,
    })),
    projections,
    routes: { digest: sha256(JSON.stringify(routes)), ...routes },
    documents,
    executables,
    apps,
    web,
    drops,
    distribution,
    compiler: {
      producer: { name: 'agent-bundle', version: packageVersion },
      project: { revision: tree.revision(), configDigest: sha256(JSON.stringify(sortKeys(config))) },
      provenance: files.map(({ path, sourceInputs }) => ({
        path,
        sourceInputs: [...new Set(sourceInputs)].sort(),
      })),
    },
  });
}
