import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface TreeEntry {
  /** From the root of the walk, with forward slashes. */
  readonly path: string;
  readonly absolute: string;
  /** 0 for what the root holds. */
  readonly depth: number;
  /** Its name and kind. A link is not followed. */
  readonly dirent: Dirent;
  /** Lists this folder, or the one that this link leads to, and has the walk take its entries next. */
  enter(): readonly Dirent[];
}

const entriesOf = (folder: string): Dirent[] =>
  readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));

/** What `root` holds, in order of name. The caller decides what to enter, and so what to do about links and errors. */
export function walkTree(root: string): Generator<TreeEntry> {
  function* walk(prefix: string, dirents: readonly Dirent[], depth: number): Generator<TreeEntry> {
    for (const dirent of dirents) {
      const path = prefix + dirent.name;
      const absolute = join(root, path);
      let inner: Dirent[] = [];
      const enter = (): Dirent[] => {
        inner = entriesOf(absolute);
        return inner;
      };
      yield { path, absolute, depth, dirent, enter };
      yield* walk(`${path}/`, inner, depth + 1);
    }
  }
  return walk('', entriesOf(root), 0);
}

export interface PathChange {
  readonly path: string;
  readonly change: 'added' | 'removed' | 'changed';
}

/** How two lists of files differ, in order of path. A path's stamp is any text that changes with its file. */
export function diffFiles(
  before: ReadonlyMap<string, string>,
  after: ReadonlyMap<string, string>,
): PathChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((path) => ({
      path,
      change: before.has(path) ? (after.has(path) ? 'changed' : 'removed') : 'added',
    }));
}
