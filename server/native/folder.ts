import { existsSync, lstatSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import type { Diagnostic } from '../../generated/types.ts';
import { fileStamp, type SourceObserver, sourceLimits } from '../compiler/source/source-tree.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../diagnostics/diagnostic.ts';
import { type EmittedFile, manifestName } from '../epochs/emitted-file.ts';
import { realPathInside, relativeInside } from '../files/containment.ts';
import { sha256 } from '../files/digest.ts';
import type { PluginFile } from './types.ts';

const depthLimit = 64;

interface FolderFile extends PluginFile, EmittedFile {
  /** Tells that the file is unchanged, without reading it. */
  readonly stamp?: string;
}

export interface PluginFolder {
  /** In order of path. A file behind a link that stays inside the plugin is there as a copy. */
  readonly files: ReadonlyMap<string, FolderFile>;
  /** `node_modules` and virtual environments. They are huge and cannot be moved, so they are not read. */
  readonly packageFolders: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

interface FolderOptions {
  readonly observer?: SourceObserver;
  /** An earlier reading of the same folder, whose unchanged files are not read again. */
  readonly previous?: PluginFolder;
  /** Files and folders to pass over, by their path from the root. */
  readonly skips?: (path: string) => boolean;
}

interface Found {
  readonly path: string;
  readonly real: string;
  readonly link: string | undefined;
  readonly stats: Stats;
}

/** What tools and editors leave in a folder. */
function isForeign(name: string): boolean {
  return /^(\.git|\.agent-bundle|\.workbench|__pycache__|\.DS_Store|\.#.*|\..*\.sw[a-px]|.*~)$/.test(name);
}

/** Finds the files without reading any, so that a folder past the limits is refused quickly. */
class Survey {
  readonly files: Found[] = [];
  readonly packageFolders: string[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #root: string;
  readonly #options: FolderOptions;
  #entries = 0;
  #bytes = 0;

  constructor(root: string, options: FolderOptions) {
    this.#root = root;
    this.#options = options;
    this.#folder('', [root], undefined);
  }

  leaveOut(code: 'AB5004' | 'AB5005', sourcePath: string, reason: string): void {
    this.diagnostics.push(diagnostic(code, `${sourcePath} is left out: ${reason}.`, { sourcePath }));
  }

  /** `trail` holds the real path of this folder, and then those of the folders that led to it. */
  #folder(path: string, trail: readonly [string, ...string[]], link: string | undefined): void {
    const [real] = trail;
    if (trail.length - 1 > depthLimit)
      throw new DiagnosticError('AB5006', `${path} is more than ${depthLimit} folders deep.`);
    const prefix = path && `${path}/`;
    const { observer, skips } = this.#options;
    const isPassedOver = (name: string): boolean => isForeign(name) || skips?.(prefix + name) === true;
    observer?.directory(real, isPassedOver);
    const names = readdirSync(real);
    if (path && names.includes('pyvenv.cfg')) {
      this.packageFolders.push(path);
      return;
    }
    this.#entries += names.length;
    if (this.#entries > sourceLimits.files)
      throw new DiagnosticError('AB5006', 'The plugin has more than 20,000 files and folders.');
    for (const name of names) {
      const inner = prefix + name;
      if (isPassedOver(name) || inner === manifestName) continue;
      try {
        if (name === 'node_modules') this.packageFolders.push(inner);
        else if (name.includes('\\')) this.leaveOut('AB5005', inner, 'its name has a backslash');
        else this.#entry(inner, real + sep + name, trail, link);
      } catch (error) {
        if (error instanceof DiagnosticError) throw error;
        this.leaveOut('AB5005', inner, errorMessage(error));
      }
    }
  }

  #entry(path: string, real: string, trail: readonly string[], link: string | undefined): void {
    const stats = lstatSync(real);
    if (stats.isDirectory()) this.#folder(path, [real, ...trail], link);
    else if (stats.isSymbolicLink()) this.#follow(path, real, trail, link ?? path);
    else if (!stats.isFile()) this.leaveOut('AB5005', path, 'it is a pipe, a socket or a device');
    else {
      this.#bytes += stats.size;
      if (this.#bytes > sourceLimits.totalBytes)
        throw new DiagnosticError('AB5006', `The plugin passes 256 MiB at ${path}.`, { sourcePath: path });
      this.files.push({ path, real, link, stats });
    }
  }

  #follow(path: string, absolute: string, trail: readonly string[], link: string): void {
    const real = realPathInside(this.#root, absolute);
    if (real && trail.some((folder) => relativeInside(real, folder) !== undefined))
      this.leaveOut('AB5004', path, 'the link leads back to a folder that holds it');
    else if (real && !relativeInside(this.#root, real)?.split('/').some(isForeign))
      this.#entry(path, real, trail, link);
    else if (existsSync(join(absolute, 'pyvenv.cfg'))) this.packageFolders.push(path);
    else if (existsSync(absolute)) this.leaveOut('AB5004', path, 'the link leads out of the plugin');
    else this.leaveOut('AB5004', path, 'the link is broken, or loops');
  }
}

function load({ path, real, link, stats }: Found, earlier: FolderFile | undefined): FolderFile {
  const stamp = fileStamp(stats);
  if (stamp !== undefined && earlier?.stamp === stamp && earlier.link === link) return earlier;
  const read = readFileSync(real);
  // What has been worked out from a file is kept by its buffer.
  const { content, sha256: digest } = earlier?.content.equals(read)
    ? earlier
    : { content: read, sha256: sha256(read) };
  const executable = (stats.mode & 0o100) !== 0;
  return { path, content, sha256: digest, executable, link, stamp, kind: 'copy', sourceInputs: [path] };
}

/** Every file of a plain plugin, byte for byte. `root` is a real path. Past a limit it throws AB5006. */
export function readPluginFolder(root: string, options: FolderOptions = {}): PluginFolder {
  const survey = new Survey(root, options);
  const files = new Map<string, FolderFile>();
  for (const found of survey.files.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    try {
      files.set(found.path, load(found, options.previous?.files.get(found.path)));
    } catch (error) {
      survey.leaveOut('AB5005', found.path, errorMessage(error));
    }
  }
  return { files, packageFolders: survey.packageFolders.sort(), diagnostics: survey.diagnostics };
}
