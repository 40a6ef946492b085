import type { Manifest } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import { packageVersion } from '../../base/files/package.ts';
import { sortKeys } from '../../plugin/artifact/emitted-file.ts';
import type { PartContext, PluginDraft } from './part.ts';

export function createManifest(
  { tree, config, identity, userConfig }: PartContext,
  plugin: PluginDraft,
): Manifest {
  const { routes, documents, executables, projections, drops, distribution, apps, web } = plugin;
  const files = plugin.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return sortKeys({
    manifestVersion: 1,
    application: { id: identity.name, ...identity, description: config.plugin.description },
    runtime: { node: '>=20.19', systems: plugin.systems },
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
    userConfig: userConfig.length > 0 ? userConfig : undefined,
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
