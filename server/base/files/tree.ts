import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface TreeEntry {
  /** From the root, with forward slashes. */
  readonly path: string;
  readonly absolute: string;
  /** 0 where the walk starts. */
  readonly depth: number;
  /** Lists this folder, and has the walk take its entries next. Gives their names. */
  enter(): readonly string[];
}

/**
 * Gives `start`, and then what each folder that the caller enters holds, in order of name. So the caller
 * decides about links, limits and errors, and what it passes over costs nothing.
 */
export function* walkTree(root: string, start = '', depth = 0): Generator<TreeEntry> {
  const absolute = join(root, start);
  let names: string[] = [];
  const enter = (): string[] => {
    names = readdirSync(absolute).sort();
    return names;
  };
  yield { path: start, absolute, depth, enter };
  for (const name of names) yield* walkTree(root, start ? `${start}/${name}` : name, depth + 1);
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

/** Follows links. False for a path that cannot be looked at. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether anything has this path, even a broken link. */
export function isPresent(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}
