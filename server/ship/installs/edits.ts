import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ArtifactFile, InstallReceipt } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isUnderAny } from '../../base/files/containment.ts';
import type { Environment, MarketplaceInstall } from '../../hosts/contract/install.ts';
import { readArtifact } from '../../plugin/artifact/artifact.ts';
import { compareFile, isCache, listInstall, namePaths } from '../../plugin/artifact/folder.ts';

/** The files of an install's folder, by their paths in it. */
interface Sorted {
  /** As an install wrote them. */
  readonly intact: string[];
  /** Written by an install, and changed since. */
  readonly edited: string[];
  /** Caches, which their programs make again. */
  readonly ignored: string[];
  readonly foreign: string[];
}

/** While a replacement is under way, an install receipt covers the files of both builds. */
export function coveredFiles(receipt: InstallReceipt | undefined): ArtifactFile[] {
  return [...(receipt?.files ?? []), ...(receipt?.nextFiles ?? [])];
}

/** Splits an install's folder into the files that we wrote and all others. `known` may list a path twice. */
export function sortOut(root: string, known: readonly ArtifactFile[]): Sorted {
  const byPath = new Map<string, ArtifactFile[]>();
  for (const file of known) byPath.set(file.path, [...(byPath.get(file.path) ?? []), file]);
  const sorted: Sorted = { intact: [], edited: [], ignored: [], foreign: [] };
  for (const [path, stats] of listInstall(root)) {
    const isIntact = byPath.get(path)?.some((file) => compareFile(root, file, stats) !== 'changed');
    if (isIntact === undefined) sorted[isCache(path) ? 'ignored' : 'foreign'].push(path);
    else sorted[isIntact ? 'intact' : 'edited'].push(path);
  }
  return sorted;
}

export function refuseLoss(root: string, paths: readonly string[]): void {
  if (paths.length === 0) return;
  const named = namePaths(paths.map((path) => ({ path })));
  throw new DiagnosticError(
    'AB7008',
    `Edited or added since the install: ${named}, in ${root}. Nothing was changed.`,
  );
}

function builtFiles(folder: string): ArtifactFile[] {
  try {
    return readArtifact(folder).files;
  } catch {
    return [];
  }
}

/** What a user has changed or added in a copy that the host made, and deletes whole. */
export function editsInCopy(
  host: MarketplaceInstall,
  copy: string,
  source: string,
  known: readonly ArtifactFile[],
): string[] {
  // The host's own command may have brought a later build, which its manifest accounts for.
  const { edited, foreign } = sortOut(copy, [...known, ...builtFiles(copy)]);
  const unlisted = new Set([
    ...(host.generatedFolders ?? []),
    ...(existsSync(join(source, '.git')) ? ['.git'] : []),
  ]);
  return [...edited, ...foreign.filter((path) => !isUnderAny(unlisted, path))];
}

/** The host deletes its copies of every version, but never the source. */
export function refuseLossInCopies(
  host: MarketplaceInstall,
  { plugin, source, files }: Pick<InstallReceipt, 'plugin' | 'source' | 'files'>,
  env: Environment,
): void {
  const path = host.runsFrom(plugin, source, env);
  if (path === source || !existsSync(dirname(path))) return;
  for (const entry of readdirSync(dirname(path), { withFileTypes: true })) {
    const copy = join(dirname(path), entry.name);
    if (entry.isDirectory()) refuseLoss(copy, editsInCopy(host, copy, source, files));
  }
}
