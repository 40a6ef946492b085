// Apart from the config's loader, so that `doctor` reads a version without loading the bundler.
import validVersion from 'semver/functions/valid.js';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import { locateKey, parseJsonSource } from '../../base/source/json.ts';
import type { SourceTree } from '../../base/source/source-tree.ts';

export function readVersion(tree: SourceTree): string {
  const sourcePath = 'package.json';
  if (!tree.exists(sourcePath))
    throw new DiagnosticError('AB4003', 'There is no package.json.', { sourcePath });
  const file = tree.text(sourcePath);
  const written = fields(parseJsonSource(file, 'AB4003')).version;
  const version = typeof written === 'string' ? validVersion(written) : null;
  if (version) return version;
  const message =
    written === undefined
      ? 'package.json has no version.'
      : `${JSON.stringify(written)} is not a semantic version.`;
  throw new DiagnosticError('AB4003', message, locateKey(file, '/version'));
}
