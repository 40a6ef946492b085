// A folder that a running host reads. Each top-level entry is a link through `current` into one generation, so one
// rename changes them all, no path changes, and no link leads out of the folder.
import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isPresent } from '../../base/files/tree.ts';
import {
  currentGeneration,
  generationsName,
  linkedEntries,
  listFolder,
} from '../../plugin/artifact/folder.ts';

/** Windows lets few users make a link to a file, and renames nothing over a link to a folder. */
export const hasGenerations = process.platform !== 'win32';

export interface Change {
  /** The folder that holds the incoming files. */
  readonly stage: string;
  readonly incoming: readonly string[];
  readonly outgoing: readonly string[];
}

const entryOf = (path: string): string => path.replace(/\/.*/s, '');

export function moveFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

export function shareFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, to);
  } catch {
    // Some file systems have no hard links.
    cpSync(from, to, { verbatimSymlinks: true });
  }
}

function newGeneration(root: string): string {
  mkdirSync(join(root, generationsName), { recursive: true });
  return mkdtempSync(join(root, generationsName, 'generation-'));
}

function pointAt(root: string, generation: string): void {
  symlinkSync(basename(generation), `${generation}.link`);
  renameSync(`${generation}.link`, join(root, currentGeneration));
}

/** Puts the top-level entries of these paths behind links. A link to what is not there yet reads as nothing. */
export function linkEntries(root: string, paths: readonly string[]): void {
  const current = join(root, currentGeneration);
  if (!existsSync(current)) pointAt(root, newGeneration(root));
  const linked = linkedEntries(root);
  for (const name of new Set(paths.map(entryOf))) {
    if (linked.has(name)) continue;
    if (isPresent(join(root, name))) {
      rmSync(join(current, name), { recursive: true, force: true });
      renameSync(join(root, name), join(current, name));
    }
    symlinkSync(`${currentGeneration}/${name}`, join(root, name));
  }
}

/** Makes an ordinary folder of one with generations. */
export function unlinkEntries(root: string): void {
  const current = join(root, currentGeneration);
  for (const name of linkedEntries(root)) unlinkSync(join(root, name));
  for (const name of existsSync(current) ? readdirSync(current) : []) {
    if (!isPresent(join(root, name))) renameSync(join(current, name), join(root, name));
  }
  rmSync(join(root, generationsName), { recursive: true, force: true });
}

/** Makes the whole change visible by one rename. Files that it does not name are carried on. */
export function switchGeneration(root: string, { stage, incoming, outgoing }: Change): void {
  const current = join(root, currentGeneration);
  const [first, second] = incoming;
  linkEntries(root, [...incoming, ...outgoing]);
  if (second === undefined && outgoing.length === 0) {
    if (first !== undefined) moveFile(join(stage, first), join(current, first));
    return;
  }
  const next = newGeneration(root);
  const replaced = new Set([...incoming, ...outgoing]);
  for (const path of listFolder(current).keys()) {
    if (!replaced.has(path)) shareFile(join(current, path), join(next, path));
  }
  for (const path of incoming) moveFile(join(stage, path), join(next, path));
  // The one before stays, for a reader that is still inside it.
  const kept = [basename(current), basename(next), readlinkSync(current)];
  pointAt(root, next);
  for (const name of linkedEntries(root)) if (!isPresent(join(next, name))) unlinkSync(join(root, name));
  for (const name of readdirSync(dirname(current))) {
    if (!kept.includes(name)) rmSync(join(dirname(current), name), { recursive: true, force: true });
  }
}
