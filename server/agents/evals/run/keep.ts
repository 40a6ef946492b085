import { existsSync, lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type {
  EvalEntry,
  EvalExecution,
  EvalFileChange,
  EvalListing,
  EvalStoredFile,
} from '../../../../generated/types.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { diffFiles, isPresent, type TreeEntry, walkTree } from '../../../base/files/tree.ts';
import type { Mask } from '../../runs/mask.ts';
import type { Content } from '../source/types.ts';
import type { Objects } from '../store/objects.ts';

const limits = { entries: 10_000, fileBytes: 32 * 2 ** 20, totalBytes: 256 * 2 ** 20, depth: 64 };
export const entriesInTurn = 200;
/** A shorter file, such as `{}`, can be the same as an ignored one by chance. */
const shortestCopy = 8;

/** What a sample's folder holds, by name. */
export const parts = { workspace: 'workspace', state: 'state', answer: 'answer.txt' } as const;

interface Found {
  /** From the sample's folder. */
  readonly path: string;
  /** Whether it belongs to an installed package. Only `totalBytes` limits those, file by file. */
  readonly isPackage: boolean;
  /** Absent when it cannot be kept. */
  readonly stats?: Stats;
  readonly content?: Buffer;
  readonly target?: string;
  readonly isEmptyFolder?: boolean;
}

/** Reads one part of a sample's folder. What is past a limit, or cannot be read, comes with its path alone. */
async function* survey(folder: string, top: string, withPackages: boolean): AsyncGenerator<Found> {
  let [entries, bytes, walked] = [0, 0, 0];
  let packageFolder: string | undefined;

  function read({ path, absolute, depth, enter }: TreeEntry, inPackage: boolean): Found {
    const stats = lstatSync(absolute);
    const found = { path, isPackage: inPackage, stats };
    if (stats.isSymbolicLink() && depth > 0) return { ...found, target: readlinkSync(absolute) };
    if (stats.isDirectory() && depth < limits.depth) {
      const isPackage =
        inPackage || path.endsWith('/node_modules') || (depth > 0 && isPresent(join(absolute, 'pyvenv.cfg')));
      if (isPackage && !inPackage) packageFolder = `${path}/`;
      const isEmpty = (withPackages || !isPackage) && enter().length === 0;
      return { ...found, isPackage, isEmptyFolder: isEmpty && depth > 0 };
    }
    const isApart = inPackage || path === parts.answer;
    const room = isApart ? limits.totalBytes : Math.min(limits.fileBytes, limits.totalBytes - bytes);
    if (!stats.isFile() || stats.size > room) return { path, isPackage: inPackage };
    if (!inPackage) bytes += stats.size;
    return { ...found, content: readFileSync(absolute) };
  }

  for (const entry of walkTree(folder, top)) {
    const { path, depth } = entry;
    const inPackage = packageFolder !== undefined && path.startsWith(packageFolder);
    if (depth > 0 && !inPackage && ++entries > limits.entries) break;
    // A large folder must not keep the process from answering, or from showing that the run is alive.
    if (++walked % entriesInTurn === 0) await nextTurn();
    let found: Found = { path, isPackage: inPackage };
    try {
      if (!path.includes('\\')) found = read(entry, inPackage);
    } catch {
      // The agent may have locked or deleted its own files.
    }
    if (withPackages || !found.isPackage) yield found;
  }
  if (entries > limits.entries) yield { path: top, isPackage: false };
}

/** A path from the working folder, which is itself `.`. */
export function inWorkspace(path: string): string | undefined {
  if (path === parts.workspace) return '.';
  return path.startsWith(`${parts.workspace}/`) ? path.slice(parts.workspace.length + 1) : undefined;
}

/** For each file and link of a working folder, a text that changes when it does. */
export type Stamps = ReadonlyMap<string, string>;

function stampOf({ stats, content, target }: Found, digest = content && sha256(content)): string | undefined {
  if (stats?.isDirectory()) return undefined;
  return stats ? `${digest ?? target} ${stats.mode}` : 'not kept';
}

/** `inspect` is shown each file's content on the way. */
export async function stampWorkspace(
  folder: string,
  inspect?: (path: string, content: Buffer) => void,
): Promise<Stamps> {
  const stamps = new Map<string, string>();
  for await (const found of survey(folder, parts.workspace, false)) {
    if (found.content) inspect?.(found.path, found.content);
    const stamp = stampOf(found);
    if (stamp) stamps.set(inWorkspace(found.path) ?? '', stamp);
  }
  return stamps;
}

export function changesBetween(before: Stamps, after: Stamps): EvalFileChange[] {
  return diffFiles(before, after).filter(({ path }) => !/^\.($|git\/)/.test(path));
}

/** Where a sample's files go, and what has to stay out of there. */
export interface Keeper {
  readonly objects: Pick<Objects, 'put' | 'get'>;
  readonly mask: Mask;
  /** The project's ignored files by digest, each with its path from the project's root. */
  readonly ignored: ReadonlyMap<string, Content>;
}

/** Enough of a digest to tell that a file has changed, and too little to guess what it holds. */
export const shortDigest = (digest: string): string => digest.slice(0, 4);

/** The ignored file that a file is a copy of. */
export const ignoredOriginal = (
  { ignored }: Keeper,
  file: Pick<EvalStoredFile, 'sha256' | 'size'>,
): Content | undefined => (file.size >= shortestCopy ? ignored.get(file.sha256) : undefined);

function entryOf(keeper: Keeper, { path, isPackage, stats, content, target }: Found, digest = ''): EvalEntry {
  if (!stats) return { path, kind: 'lost' };
  if (target !== undefined) return { path, kind: 'link', target };
  // Without times, the packages of every sample have one listing.
  const common = { path, mode: stats.mode & 0o777, modifiedAt: isPackage ? undefined : stats.mtimeMs };
  if (!content) return { ...common, kind: 'folder' };
  const original = ignoredOriginal(keeper, { sha256: digest, size: content.length });
  if (original)
    return { ...common, kind: 'file', copyOf: { path: original.path, check: shortDigest(digest) } };
  const masked = keeper.mask.hideBytes(content, isPackage ? 'known' : 'all');
  const stored = { sha256: masked.hidden ? sha256(masked.content) : digest, size: masked.content.length };
  keeper.objects.put({ path, content: masked.content, sha256: stored.sha256 });
  return { ...common, kind: 'file', stored, hidden: masked.hidden };
}

type Kept = Required<Pick<EvalExecution, 'files' | 'emptyFolders' | 'omitted' | 'changes' | 'listings'>>;

function shownFile({ path, mode = 0, stored }: EvalEntry): EvalStoredFile[] {
  return stored
    ? [{ path: inWorkspace(path) ?? path, ...stored, ...(mode & 0o100 && { executable: true }) }]
    : [];
}

/** Stores all that a grader needs of a sample's folder, masked. The result's paths have yet to be masked. */
export async function keepFolder(keeper: Keeper, folder: string, before: Stamps): Promise<Kept> {
  const kept: Omit<Kept, 'changes' | 'listings'> = { files: [], emptyFolders: [], omitted: [] };
  const [own, packages]: [EvalListing, EvalListing] = [{ folder, entries: [] }, { entries: [] }];
  const after = new Map<string, string>();
  const tops = Object.values(parts).filter((top) => top === parts.workspace || existsSync(join(folder, top)));
  for (const top of tops) {
    for await (const found of survey(folder, top, true)) {
      const digest = found.content && sha256(found.content);
      const entry = entryOf(keeper, found, digest);
      (found.isPackage ? packages : own).entries.push(entry);
      const [path, stamp] = [inWorkspace(found.path), stampOf(found, digest)];
      if (path && (entry.kind === 'lost' || (entry.copyOf && !found.isPackage))) kept.omitted.push(path);
      if (!path || found.isPackage) continue;
      if (stamp) after.set(path, stamp);
      if (found.isEmptyFolder) kept.emptyFolders.push(path);
      kept.files.push(...shownFile(entry));
    }
  }
  const listings = Object.entries({ own, packages }).flatMap(([name, listing]) => {
    if (listing.entries.length === 0) return [];
    const { value, hidden } = keeper.mask.hide(listing);
    const content = Buffer.from(JSON.stringify({ ...value, hidden }));
    return keeper.objects.put({ path: `${name}.json`, content, sha256: sha256(content) });
  });
  return { ...kept, listings, changes: changesBetween(before, after) };
}

/** Stores the files of a working folder that have changed, masked. */
export async function keepChanged(keeper: Keeper, folder: string, before: Stamps): Promise<EvalStoredFile[]> {
  const files: EvalStoredFile[] = [];
  for await (const found of survey(folder, parts.workspace, false)) {
    const digest = found.content && sha256(found.content);
    if (digest && stampOf(found, digest) !== before.get(inWorkspace(found.path) ?? ''))
      files.push(...shownFile(entryOf(keeper, found, digest)));
  }
  return files;
}
