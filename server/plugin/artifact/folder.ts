import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { ArtifactFile } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import { walkTree } from '../../base/files/tree.ts';

/** Everything below `root` that is not a folder, by relative path. No link is followed and no file opened. */
export function listFolder(root: string, skip: (path: string) => boolean = () => false): Map<string, Stats> {
  const found: { path: string; depth: number; stats: Stats }[] = [];
  for (const { path, absolute, depth, enter } of walkTree(root)) {
    const stats = depth === 0 || skip(path) ? undefined : lstatSync(absolute, { throwIfNoEntry: false });
    if (depth === 0 || stats?.isDirectory()) enter();
    else if (stats) found.push({ path, depth, stats });
  }
  // A message names the first file, and one near the top says most.
  return new Map(found.sort((a, b) => a.depth - b.depth).map(({ path, stats }) => [path, stats]));
}

export const generationsName = '.agent-bundle-dev';
export const currentGeneration = `${generationsName}/current`;

/** The top-level entries that lead into the folder's current generation. */
export function linkedEntries(root: string): Set<string> {
  const links = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  const isOwn = (name: string): boolean => readlinkSync(join(root, name)) === `${currentGeneration}/${name}`;
  return new Set(links.map(({ name }) => name).filter(isOwn));
}

/** An install's files as its host sees them, which for one with generations is through the links. */
export function listInstall(root: string, skip: (path: string) => boolean = () => false): Map<string, Stats> {
  const linked = linkedEntries(root);
  const current = join(root, currentGeneration);
  const isUnlinked = (path: string): boolean => !path.includes('/') && !linked.has(path);
  return new Map([
    ...listFolder(root, (path) => path === generationsName || linked.has(path) || skip(path)),
    ...(existsSync(current) ? listFolder(current, (path) => isUnlinked(path) || skip(path)) : []),
  ]);
}

export interface Difference {
  readonly path: string;
  readonly kind: 'missing' | 'changed' | 'mode' | 'extra';
  readonly isLink: boolean;
}

export function compareFile(root: string, file: ArtifactFile, stats?: Stats): Difference['kind'] | undefined {
  if (!stats) return 'missing';
  if (!stats.isFile() || stats.size !== file.bytes) return 'changed';
  if (sha256(readFileSync(join(root, file.path))) !== file.sha256) return 'changed';
  // The other bits follow the umask, and Windows has none.
  const modeDiffers = process.platform !== 'win32' && (stats.mode & 0o100) !== ((file.mode ?? 0) & 0o100);
  return modeDiffers ? 'mode' : undefined;
}

/** What Finder and Python leave in a folder that is in use, and make again when they need it. */
export function isCache(path: string): boolean {
  return /(^|\/)(\.DS_Store$|__pycache__(\/|$))/.test(path);
}

/** An artifact may be a repository of its own. */
export function isByproduct(path: string): boolean {
  return path === '.git' || isCache(path);
}

/** How a folder differs from a list of files. Only what the walk itself finds is opened. */
export function compareFolder(root: string, files: readonly ArtifactFile[], list = listFolder): Difference[] {
  const found = list(root, isByproduct);
  const differences: Difference[] = [];
  for (const file of files) {
    const stats = found.get(file.path);
    const kind = compareFile(root, file, stats);
    if (kind) differences.push({ path: file.path, kind, isLink: stats?.isSymbolicLink() ?? false });
    found.delete(file.path);
  }
  for (const [path, stats] of found)
    differences.push({ path, kind: 'extra', isLink: stats.isSymbolicLink() });
  return differences;
}

/** The listed files that are not as listed. What else the folder holds is not the install's business. */
export function alteredFiles(root: string, files: readonly ArtifactFile[]): Difference[] {
  return compareFolder(root, files, listInstall).filter(({ kind }) => kind !== 'extra');
}

export function namePaths([first, ...rest]: readonly { path: string }[]): string {
  return `${first?.path}${rest.length > 0 ? ` and ${rest.length} more` : ''}`;
}
