import { existsSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { relativeInside } from '../../../../base/files/containment.ts';
import { IgnoreRules, ignorePatterns, isKeyFile, isOwnerOnly } from '../../../../base/files/ignore.ts';
import { looseText } from '../../../../base/files/text.ts';
import { manifestName } from '../../../../base/files/work-directory.ts';
import type { SourceTree } from '../../../../base/source/source-tree.ts';
import { namedBy, stringsIn } from '../../source/ignored.ts';
import { type InstalledPackage, stringsOf } from './installed.ts';

/** npm would publish an `ignored` or `owner-only` file, so its author may miss it. */
export type Choice = 'taken' | 'unpublished' | 'ignored' | 'owner-only';

const alwaysPublished = /^(package\.json|(readme|licen[cs]e|copying|notice)(\.[^/]*)?)$/i;

/** A package manager's own files, which hold registries' addresses and tokens, and other repositories' histories. */
export const isNeverPublished = (path: string): boolean =>
  /^(package-lock\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$|(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.hg|\.svn)$/.test(
    path,
  );

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/**
 * Chooses among the files of a linked package, which is someone's working folder. It takes what npm would publish,
 * without what git ignores or only its owner can read. Built code is often ignored, so what package.json names is
 * not held to git's rules.
 */
export function publishedFiles(
  tree: SourceTree,
  { folder, manifest }: InstalledPackage,
  allowedFiles: readonly string[],
): (path: string, stats: Stats) => Choice {
  const tidy = (path: string): string => posix.normalize(path).replace(/^\/|\/$/g, '');
  const allowed = allowedFiles.flatMap((path) => relativeInside(folder, resolve(tree.original, path)) || []);
  const listed = stringsOf(manifest.files).map(tidy);
  const entries = stringsIn([manifest.main, manifest.exports, manifest.imports, manifest.bin]).map(tidy);
  const named = [
    ...listed.filter((pattern) => !pattern.startsWith('!')).map(namedBy),
    // An entry needs the files that were built with it.
    ...entries.map((entry) => namedBy(entry).split('/')[0] ?? ''),
  ].filter((path) => path !== '' && path !== '.' && !isKeyFile(path));
  const rules = new IgnoreRules(folder, { onRead: (path) => tree.observer?.file(path) });
  for (const path of ['package.json', ...named, ...allowed]) rules.allow(path);

  const inList = ignorePatterns(listed.map((pattern) => pattern.replace(/^!?/, '$&/')));
  const excluded = ignorePatterns(listed.flatMap((line) => (line.startsWith('!') ? line.slice(1) : [])));
  const isUnwanted = (path: string, below = '.'): boolean => {
    const file = join(folder, below, '.npmignore');
    const lines = existsSync(file) ? looseText(readFileSync(file)).split('\n') : [];
    // A list of files overrules the .npmignore beside it.
    if ((below !== '.' || !manifest.files) && ignorePatterns(lines).ignores(path)) return true;
    const [first = '', ...rest] = path.split('/');
    return rest.join('') !== '' && isUnwanted(rest.join('/'), join(below, first));
  };
  const isPublished = (path: string, isFolder: boolean): boolean => {
    if (alwaysPublished.test(path) || entries.some((entry) => isWithin(entry, path))) return true;
    if (allowed.some((each) => isWithin(path, each) || isWithin(each, path))) return true;
    if (isNeverPublished(path) || isUnwanted(isFolder ? `${path}/` : path)) return false;
    if (!manifest.files) return true;
    if (isFolder)
      return listed.map(namedBy).some((base) => !base || isWithin(base, path) || isWithin(path, base));
    return inList.ignores(path) && !excluded.ignores(path);
  };
  const isClosed = (path: string): boolean => isOwnerOnly(statSync(join(folder, path)).mode);
  // The whole package, or a folder that the config allows, may have been made under a strict umask.
  const isExcused = (path: string): boolean =>
    isClosed('package.json') || allowed.some((each) => isWithin(path, each) && isClosed(each));
  return (path, stats) => {
    const isFolder = stats.isDirectory();
    // The plugin may be built inside the package that it ships.
    const isArtifact = isFolder && existsSync(join(folder, path, manifestName));
    if (isArtifact || !isPublished(path, isFolder)) return 'unpublished';
    if (rules.ignores(path, isFolder)) return 'ignored';
    return !isFolder && isOwnerOnly(stats.mode) && !isExcused(path) ? 'owner-only' : 'taken';
  };
}
