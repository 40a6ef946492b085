import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ArtifactFile, Manifest } from '../../../generated/types.ts';
import { validateBundleIdentity } from '../../../generated/validators/bundle-identity.ts';
import { validateManifest } from '../../../generated/validators/manifest.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { realPathInside } from '../../base/files/containment.ts';
import { sha256 } from '../../base/files/digest.ts';
import { looseText } from '../../base/files/text.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import { sizeText } from '../../base/limits.ts';
import { defineFormat } from '../../base/store/format.ts';
import type { Artifact } from './types.ts';

export interface StoredArtifact extends Artifact {
  /** The manifest's files, and the manifest itself. */
  readonly files: ArtifactFile[];
}

export const manifestFormat = defineFormat({
  version: 1,
  field: 'manifestVersion',
  validate: validateManifest,
});

const maxManifestBytes = 64 * 2 ** 20;

function damaged(message: string): DiagnosticError {
  return new DiagnosticError('AB6001', message, { sourcePath: manifestName });
}

function parseManifest(content: Buffer): Manifest {
  let document: unknown;
  try {
    document = JSON.parse(looseText(content));
  } catch (error) {
    throw damaged(`The manifest is not JSON: ${errorMessage(error)}`);
  }
  const { value: manifest, newer, errors } = manifestFormat.open(document);
  if (newer) throw damaged(`The manifest ${newer}.`);
  if (!manifest) throw damaged(`The manifest is not valid: ${schemaErrors(errors, 'It')[0]?.message}`);
  for (const { marketplace } of [{ marketplace: undefined }, ...manifest.projections]) {
    if (!validateBundleIdentity({ ...manifest.application, marketplace })) {
      throw damaged(`The plugin's ${schemaErrors(validateBundleIdentity.errors)[0]?.message}`);
    }
  }
  return manifest;
}

export function hasManifest(folder: string): boolean {
  return realPathInside(folder, manifestName) !== undefined;
}

/** Reads an artifact's manifest, without checking its files. */
export function readArtifact(folder: string): StoredArtifact {
  if (!hasManifest(folder)) {
    throw new DiagnosticError('AB6000', `There is no ${manifestName} in ${resolve(folder)}.`);
  }
  const root = realpathSync.native(folder);
  const stats = statSync(join(root, manifestName));
  if (!stats.isFile() || stats.size > maxManifestBytes)
    throw damaged(`The manifest is not a file under ${sizeText(maxManifestBytes)}.`);
  const content = readFileSync(join(root, manifestName));
  const manifest = parseManifest(content);
  const digest = sha256(content);
  const own: ArtifactFile = { path: manifestName, bytes: content.length, sha256: digest, kind: 'generated' };
  return { root, manifest, manifestDigest: digest, files: [...manifest.files, own] };
}
