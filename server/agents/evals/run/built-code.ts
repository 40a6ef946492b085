import { posix } from 'node:path';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import type { EvalProject } from '../project.ts';
import { readSource } from '../source/read.ts';
import type { Version } from '../store/snapshots.ts';
import { changes } from '../switch-version.ts';
import { folderVersion } from '../version-files.ts';

const isCompiled = (path: string): boolean => /\.[cm]?tsx?$|(^|\/)src\/.*\.[cm]?jsx?$/.test(path);

/** The nearest folder around a path that holds a file of the version: empty, or ending in a slash. */
function packageOf(version: Version, path: string): string {
  const folder = posix.dirname(path);
  if (folder === '.') return '';
  return version.files.some((file) => file.path.startsWith(`${folder}/`))
    ? `${folder}/`
    : packageOf(version, folder);
}

/**
 * No version holds built code that git ignores, so a run gets what was built from the source in `home`.
 * Throws if the version uses such code and has another source, since the score would not be its own.
 */
export function requireOwnCode(
  project: EvalProject,
  version: Version,
  home: string,
  ignored: readonly string[],
): void {
  const scripts = ignored.filter((path) => /\.[cm]?js$/.test(path));
  if (scripts.length === 0) return;
  const present = folderVersion(project, readSource(project.root).versions, { folder: home });
  const sources = changes(version, present)
    .map(({ path }) => path)
    .filter(isCompiled);
  if (sources.length === 0) return;
  const texts = version.files.filter(({ path }) => !path.endsWith('ignore')).map(version.read);
  for (const built of scripts) {
    const folder = packageOf(version, built);
    const source = sources.find((path) => path.startsWith(folder));
    if (source && texts.some((text) => text.includes(built.slice(folder.length))))
      throw new DiagnosticError(
        'AB8082',
        `The version uses ${built}, which git ignores and which was not built from its own ${source}.`,
        { recovery: 'Build the version in a folder of its own, and name that folder in versions.yaml.' },
      );
  }
}
