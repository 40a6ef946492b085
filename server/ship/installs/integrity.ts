import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { ArtifactFile, Diagnostic, Manifest } from '../../../generated/types.ts';
import { type DiagnosticDetail, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside } from '../../base/files/containment.ts';
import { sha256 } from '../../base/files/digest.ts';
import type { StoredArtifact } from '../../plugin/artifact/artifact.ts';
import { compareFolder, type Difference } from '../../plugin/artifact/folder.ts';

type Fault = Diagnostic & { code: DiagnosticCode };

function fault(code: DiagnosticCode, message: string, detail?: DiagnosticDetail): Fault {
  return { ...diagnostic(code, message, detail), code };
}

function explain({ root, files }: StoredArtifact, { path, kind, isLink }: Difference): Fault {
  const place = { sourcePath: path };
  if (isLink && !realPathInside(root, path)) {
    return fault('AB6028', `The link ${path} is broken, loops, or leads out of the artifact.`, place);
  }
  if (kind === 'missing') return fault('AB6003', `${path} is missing.`, place);
  if (kind === 'extra') return fault('AB6004', `${path} is not in the manifest.`, place);
  if (kind === 'mode') return fault('AB6005', `The executable bit of ${path} is not as built.`, place);
  if (isLink) return fault('AB6002', `${path} has been replaced by a link.`, place);
  if (hasGainedCarriageReturns(root, path, files)) {
    const recovery =
      'Build it again and commit all of it, with its .gitattributes, which keeps git from changing them.';
    return fault('AB6002', `The line ends of ${path} have become CRLF.`, { ...place, recovery });
  }
  return fault('AB6002', `${path} does not match its SHA-256 in the manifest.`, place);
}

/** Git for Windows does this to every text file by default. */
function hasGainedCarriageReturns(root: string, path: string, files: readonly ArtifactFile[]): boolean {
  const built = files.find((file) => file.path === path);
  const stats = statSync(join(root, path));
  if (!built || !stats.isFile() || stats.size > 2 * built.bytes) return false;
  return sha256(readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')) === built.sha256;
}

function unlistedReferences(
  { executables, documents, projections, distribution }: Manifest,
  listed: Set<string>,
): Fault[] {
  const launched = [...executables.hooks, ...executables.bins, ...executables.scripts, ...documents];
  return [
    ...launched.map(({ path }) => path),
    ...executables.mcpServers.flatMap(({ launch }) => [launch?.entry, launch?.worker, launch?.launcher]),
    ...projections.flatMap((projection) => projection.documents),
    ...Object.values(distribution ?? {}),
  ]
    .filter((path) => path !== undefined && !listed.has(path))
    .map((path) => fault('AB6006', `The manifest refers to ${path}, but does not list it.`));
}

/** Hosts go by their own documents, so those must name the same plugin as the manifest does. */
function checkPluginDocument({ root, manifest }: StoredArtifact, path: string, listed: Set<string>): Fault[] {
  const place = { sourcePath: path };
  let plugin: { name?: unknown; version?: unknown; logo?: unknown; interface?: { logo?: unknown } } | null;
  try {
    plugin = JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch (error) {
    return [fault('AB6006', `${path} is not JSON: ${errorMessage(error)}`, place)];
  }
  const { name, version } = manifest.application;
  if (plugin?.name !== name || plugin.version !== version) {
    return [fault('AB6006', `${path} does not describe ${name} ${version}, as the manifest does.`, place)];
  }
  return [plugin.logo, plugin.interface?.logo]
    .filter((logo) => logo !== undefined && !listed.has(posix.normalize(String(logo))))
    .map((logo) => fault('AB6025', `The logo ${logo} is not a file of the artifact.`, place));
}

/** Every way in which an artifact is not what was built. It runs none of the artifact's code. */
export function verifyArtifact(artifact: StoredArtifact): Fault[] {
  const { root, manifest } = artifact;
  const differences = compareFolder(root, artifact.files);
  if (differences.length > 0) return differences.map((difference) => explain(artifact, difference));
  const listed = new Set(manifest.files.map(({ path }) => path));
  const pluginDocuments = manifest.projections
    .flatMap(({ documents }) => documents)
    .filter((path) => listed.has(path) && posix.basename(path) === 'plugin.json');
  return [
    ...unlistedReferences(manifest, listed),
    ...pluginDocuments.flatMap((path) => checkPluginDocument(artifact, path, listed)),
  ];
}
