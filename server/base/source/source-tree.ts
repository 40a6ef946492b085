import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { realPathInside, relativeInside } from '../files/containment.ts';
import { sha256 } from '../files/digest.ts';
import { IgnoreRules, isAlwaysIgnored } from '../files/ignore.ts';
import { hideSecretsOf } from '../files/secrets.ts';
import { decodeText } from '../files/text.ts';
import { manifestName } from '../files/work-directory.ts';
import { countText, sizeText } from '../limits.ts';

export const sourceLimits = { files: 20_000, fileBytes: 32 * 2 ** 20, totalBytes: 256 * 2 ** 20 } as const;

/** Told of each path before it is read, so that no change after the read can go unseen. */
export interface SourceObserver {
  file(absolutePath: string): void;
  /** `ignores` tells the entries that do not matter. The default is `isHidden`. */
  directory(absolutePath: string, ignores?: (name: string) => boolean): void;
}

export interface SourceFile {
  readonly path: string;
  readonly content: Buffer;
  readonly sha256: string;
  readonly executable: boolean;
}

export interface SourceEntry {
  readonly name: string;
  readonly path: string;
  readonly isDirectory: boolean;
}

/** File times are coarse (two seconds on FAT), so a newer file can change again without its times moving. */
const settleMs = 2000;

export function fileStamp(stats: Stats | undefined): string | undefined {
  if (!stats || Date.now() - stats.ctimeMs < settleMs) return undefined;
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** One build's view of the project's files. Paths are relative to the root, with forward slashes. */
export class SourceTree {
  readonly root: string;
  readonly observer: SourceObserver | undefined;
  /** The ignored files and folders that the build would otherwise have taken. */
  readonly leftOut = new Set<string>();
  readonly original: string;
  readonly #earlier: ReadonlyMap<string, { stamp: string | undefined; file: SourceFile }>;
  readonly #read = new Map<string, { stamp: string | undefined; file: SourceFile }>();
  readonly #checkedFolders = new Set<string>();
  readonly #links = new Map<string, string>();
  #rules: IgnoreRules | undefined;
  #totalBytes = 0;

  /** Where `root` is a copy, `original` is the folder whose ignore rules apply. */
  constructor(root: string, observer?: SourceObserver, previous?: SourceTree, original = root) {
    this.original = original;
    this.root = root;
    this.observer = observer;
    this.#earlier = previous ? previous.#read : new Map();
    hideSecretsOf(original);
  }

  get rules(): IgnoreRules {
    this.#rules ??= new IgnoreRules(this.original, { onRead: (path) => this.observer?.file(path) });
    return this.#rules;
  }

  /** A path is also ignored when it is a link to an ignored file. */
  isIgnored(path: string, isFolder = false): boolean {
    const target = this.#behindLinks(path);
    return this.rules.ignores(path, isFolder) || (target !== path && this.rules.ignores(target, isFolder));
  }

  /** Whether a file or folder that a search has found may ship. The output of an earlier build never does. */
  takes(path: string, isFolder: boolean): boolean {
    if (isFolder && path !== '' && existsSync(join(this.root, path, manifestName))) return false;
    if (!this.isIgnored(path, isFolder)) return true;
    this.leftOut.add(path);
    return false;
  }

  /** A folder's entries in order of name, without hidden and ignored files. A missing folder is empty. */
  list(folder: string, isWanted: (name: string) => boolean = () => true): SourceEntry[] {
    return this.#entries(folder, isHidden, isWanted);
  }

  /** Every file of the plugin below a folder, hidden ones too. */
  walk(folder: string): string[] {
    if (existsSync(join(this.root, folder, 'pyvenv.cfg'))) return [];
    const entries = this.#entries(folder, isAlwaysIgnored, (name) => name !== 'node_modules');
    return entries.flatMap(({ path, isDirectory }) => (isDirectory ? this.walk(path) : [path]));
  }

  exists(path: string): boolean {
    this.observer?.file(join(this.root, path));
    return this.#stat(path) !== undefined;
  }

  /** A file as it is on disk. */
  binary(path: string): SourceFile {
    return this.#load(path, 'binary');
  }

  /** A file without its BOM and with LF line ends, so that the way it was saved changes no output. */
  text(path: string): SourceFile {
    return this.#load(path, 'text');
  }

  /** All that this build has read. */
  get files(): SourceFile[] {
    return [...this.#read.values()].map(({ file }) => file);
  }

  /** A file in the form that this build has read it in. */
  asRead(path: string): SourceFile {
    return this.#read.get(`text ${path}`)?.file ?? this.binary(path);
  }

  /** A digest of all that this build has read. */
  revision(): string {
    const lines = [...this.#read].map(([key, { file }]) => `${key} ${file.sha256} ${file.executable}\n`);
    return sha256(lines.sort().join(''));
  }

  #entries(
    folder: string,
    skips: (name: string) => boolean,
    isWanted: (name: string) => boolean,
  ): SourceEntry[] {
    const absolute = join(this.root, folder);
    this.observer?.directory(absolute, skips);
    if (!this.#stat(folder)?.isDirectory()) return [];
    const isTaken = (entry: Dirent): boolean =>
      this.takes(posix.join(folder, entry.name), entry.isDirectory());
    // A link is judged by its own name first, since an ignored one may lead anywhere.
    return readdirSync(absolute, { withFileTypes: true })
      .filter((entry) => !skips(entry.name) && isWanted(entry.name) && isTaken(entry))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry) => this.#entry(folder, entry))
      .filter(({ path, isDirectory }) => !this.#links.has(path) || this.takes(path, isDirectory));
  }

  #behindLinks(path: string): string {
    if (this.#links.size === 0 || path === '.') return path;
    return this.#links.get(path) ?? posix.join(this.#behindLinks(posix.dirname(path)), posix.basename(path));
  }

  #entry(folder: string, entry: Dirent): SourceEntry {
    const path = posix.join(folder, entry.name);
    const isDirectory = entry.isSymbolicLink() ? this.#stat(path)?.isDirectory() : entry.isDirectory();
    return { name: entry.name, path, isDirectory: isDirectory === true };
  }

  #stat(path: string): Stats | undefined {
    if (path.includes('\\')) {
      throw new DiagnosticError('AB4010', `${path} has a backslash in its name.`, { sourcePath: path });
    }
    const folder = posix.dirname(path);
    if (folder !== '.' && !this.#checkedFolders.has(folder)) {
      if (!this.#stat(folder)?.isDirectory()) return undefined;
      this.#checkedFolders.add(folder);
    }
    const stats = lstatSync(join(this.root, path), { throwIfNoEntry: false });
    return stats?.isSymbolicLink() ? this.#follow(path) : stats;
  }

  #follow(path: string): Stats {
    const real = realPathInside(this.root, path);
    const parent = realPathInside(this.root, posix.dirname(path));
    if (!real || !parent || realPathInside(real, parent)) {
      const message = `The link ${path} is broken, loops, or leads out of the project.`;
      throw new DiagnosticError('AB4010', message, { sourcePath: path });
    }
    this.#links.set(path, relativeInside(this.root, real) ?? path);
    const stats = statSync(real);
    if (stats.isDirectory()) this.observer?.directory(real);
    else this.observer?.file(real);
    return stats;
  }

  #load(path: string, form: 'text' | 'binary'): SourceFile {
    const key = `${form} ${path}`;
    const known = this.#read.get(key);
    if (known) return known.file;
    const absolute = join(this.root, path);
    this.observer?.file(absolute);
    const stats = this.#stat(path);
    if (!stats?.isFile()) throw new DiagnosticError('AB4010', `${path} is not a file.`, { sourcePath: path });
    this.#count(path, stats.size);
    const stamp = fileStamp(stats);
    let entry = this.#earlier.get(key);
    if (stamp === undefined || entry?.stamp !== stamp) {
      const saved = readFileSync(absolute);
      const content = form === 'text' ? Buffer.from(decodeText(saved, path)) : saved;
      const executable = (stats.mode & 0o100) !== 0;
      entry = { stamp, file: { path, content, sha256: sha256(content), executable } };
    }
    this.#read.set(key, entry);
    return entry.file;
  }

  #count(path: string, bytes: number): void {
    const { files, fileBytes, totalBytes } = sourceLimits;
    this.#totalBytes += bytes;
    const over =
      (bytes > fileBytes && `${path} is larger than ${sizeText(fileBytes)}.`) ||
      (this.#totalBytes > totalBytes && `The source is larger than ${sizeText(totalBytes)}.`) ||
      (this.#read.size >= files && `The source has more than ${countText(files)} files.`);
    if (over) throw new DiagnosticError('AB4011', over, { sourcePath: path });
  }
}

export function isHidden(name: string): boolean {
  return name.startsWith('.') || isAlwaysIgnored(name);
}
