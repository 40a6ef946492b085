import { copyFileSync, lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPresent } from './tree.ts';

export interface Replacement {
  /** From the root. */
  readonly path: string;
  /** Makes the new file or link at the given path. Without it, the old one is only removed. */
  readonly write?: (staged: string) => void;
}

/**
 * Changes files in a folder that holds others too. All are first written in `stage`, on the same disk, and then
 * each takes its place by one rename. If a step fails, those before it are undone.
 */
export function replaceFiles(root: string, stage: string, replacements: readonly Replacement[]): void {
  const undo: (() => void)[] = [];

  function removeEmptyFolders(folder: string): void {
    if (folder === root || !isPresent(folder) || readdirSync(folder).length > 0) return;
    const { mode } = lstatSync(folder);
    rmdirSync(folder);
    undo.push(() => mkdirSync(folder, { mode }));
    removeEmptyFolders(dirname(folder));
  }

  function remove(target: string, old: string): void {
    renameSync(target, old);
    undo.push(() => renameSync(old, target));
  }

  function put(target: string, old: string, staged: string): void {
    const made = mkdirSync(dirname(target), { recursive: true });
    if (made) undo.push(() => rmSync(made, { recursive: true }));
    const stats = lstatSync(target, { throwIfNoEntry: false });
    if (stats?.isFile()) copyFileSync(target, old);
    else if (stats?.isSymbolicLink()) remove(target, old);
    renameSync(staged, target);
    undo.push(() => (stats?.isFile() ? renameSync(old, target) : rmSync(target)));
  }

  const steps = replacements.map(({ path, write }, index) => ({
    write,
    target: join(root, path),
    old: join(stage, `${index}.old`),
    staged: join(stage, `${index}.new`),
  }));
  const [removed, written] = [steps.filter(({ write }) => !write), steps.filter(({ write }) => write)];
  const targets = new Set(written.map(({ target }) => target));
  const isInTheWay = (path: string): boolean =>
    path !== root && (targets.has(path) || isInTheWay(dirname(path)));
  rmSync(stage, { recursive: true, force: true });
  mkdirSync(stage, { recursive: true, mode: 0o700 });
  try {
    for (const { write, staged } of written) write?.(staged);
    for (const { target, old } of removed) remove(target, old);
    // The other folders go last, so that one which is filled again keeps its mode.
    for (const { target } of removed.filter(({ target }) => isInTheWay(target)))
      removeEmptyFolders(dirname(target));
    for (const { target, old, staged } of written) put(target, old, staged);
    for (const { target } of removed.filter(({ target }) => !isInTheWay(target)))
      removeEmptyFolders(dirname(target));
  } catch (error) {
    for (const step of undo.reverse()) step();
    rmSync(stage, { recursive: true, force: true });
    throw error;
  }
  rmSync(stage, { recursive: true, force: true });
}
