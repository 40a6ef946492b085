import { type Dirent, lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { realPathInside } from '../../files/containment.ts';
import { sha256 } from '../../files/digest.ts';

export const sourceLimits = { files: 20_000, fileBytes: 32 * 2 ** 20, totalBytes: 256 * 2 ** 20 } as const;

/** Told of each path before it is read, so that no change after the read can go unseen. */
export interface SourceObserver {
  file(absolutePath: string): void;
  /** `ignores` tells the entries that do not matter. The default is `isLitter`. */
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

function withoutBomOrCr(content: Buffer): Buffer {
  return Buffer.from(new TextDecoder().decode(content).replace(/\r\n?/g, '\n'));
}

/** One build's view of the project's files. Paths are relative to the root, with forward slashes. */
export class SourceTree {
  readonly root: string;
  readonly observer: SourceObserver | undefined;
  readonly #earlier: ReadonlyMap<string, { stamp: string | undefined; file: SourceFile }>;
  readonly #read = new Map<string, { stamp: string | undefined; file: SourceFile }>();
  readonly #checkedFolders = new Set<string>();
  #totalBytes = 0;

  constructor(root: string, observer?: SourceObserver, previous?: SourceTree) {
    this.root = root;
    this.observer = observer;
    this.#earlier = previous ? previous.#read : new Map();
  }

  /** A folder's entries in order of name, without hidden files and editors' backups. A missing folder is empty. */
  list(folder: string, isWanted: (name: string) => boolean = () => true): SourceEntry[] {
    const absolute = join(this.root, folder);
    this.observer?.directory(absolute);
    if (!this.#stat(folder)?.isDirectory()) return [];
    return readdirSync(absolute, { withFileTypes: true })
      .filter(({ name }) => !isLitter(name) && isWanted(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry) => this.#entry(folder, entry));
  }

  /** Every file below a folder. */
  walk(folder: string): string[] {
    const entries = this.list(folder, (name) => name !== 'node_modules' && name !== '__pycache__');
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

  /** A digest of all that this build has read. */
  revision(): string {
    return sha256(
      [...this.#read]
        .map(([key, { file }]) => `${key} ${file.sha256} ${file.executable}\n`)
        .sort()
        .join(''),
    );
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
      const content = form === 'text' ? withoutBomOrCr(readFileSync(absolute)) : readFileSync(absolute);
      const executable = (stats.mode & 0o100) !== 0;
      entry = { stamp, file: { path, content, sha256: sha256(content), executable } };
    }
    this.#read.set(key, entry);
    return entry.file;
  }

  #count(path: string, bytes: number): void {
    this.#totalBytes += bytes;
    const over =
      (bytes > sourceLimits.fileBytes && `${path} is larger than 32 MiB.`) ||
      (this.#totalBytes > sourceLimits.totalBytes && 'The source is larger than 256 MiB.') ||
      (this.#read.size >= sourceLimits.files && 'The source has more than 20,000 files.');
    if (over) throw new DiagnosticError('AB4011', over, { sourcePath: path });
  }
}

export function isLitter(name: string): boolean {
  return name.startsWith('.') || name.endsWith('~') || /^(#.*#|thumbs\.db|desktop\.ini)$/i.test(name);
}
