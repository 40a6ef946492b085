import { existsSync, lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside, relativeInside } from '../../base/files/containment.ts';
import { sha256 } from '../../base/files/digest.ts';
import { IgnoreRules, isAlwaysIgnored, isOwnerOnly } from '../../base/files/ignore.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import { countText, sizeText } from '../../base/limits.ts';
import { fileStamp, type SourceObserver, sourceLimits } from '../../base/source/source-tree.ts';
import type { EmittedFile } from '../artifact/emitted-file.ts';
import type { PluginFile } from './types.ts';

const depthLimit = 64;

interface FolderFile extends PluginFile, EmittedFile {
  /** Tells that the file is unchanged, without reading it. */
  readonly stamp?: string;
  /** Only its owner may read it. */
  readonly ownerOnly: boolean;
}

export interface PluginFolder {
  /** In order of path. A file behind a link that stays inside the plugin or its marketplace is there as a copy. */
  readonly files: ReadonlyMap<string, FolderFile>;
  /** Not read, being huge: `node_modules`, virtual environments, and what git ignores that would pass a limit. */
  readonly packageFolders: readonly string[];
  /** The outermost of the files and folders that git ignores. */
  readonly ignored: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

interface FolderOptions {
  readonly observer?: SourceObserver;
  /** An earlier reading of the same folder, whose unchanged files are not read again. */
  readonly previous?: PluginFolder;
  /** Files and folders to pass over, by their path from the root. */
  readonly skips?: (path: string, isFolder: boolean) => boolean;
  /** Where the folder is a copy, the one whose ignore rules apply. */
  readonly original?: string;
  /** The real path of the marketplace that lists the plugin. A link may lead anywhere inside it. */
  readonly marketplace?: string;
  /** Stands in for git's rules. */
  readonly rules?: Pick<IgnoreRules, 'ignores'>;
  /** Passes over what git ignores. Otherwise it is read too, and marked. */
  readonly skipsIgnored?: boolean;
}

/** An entry, and the way that led to it. */
interface Place {
  readonly path: string;
  readonly real: string;
  /** The real paths of the folders that led to it, innermost first. */
  readonly trail: readonly string[];
  readonly link?: string;
  readonly ignored?: boolean;
}

interface Found {
  readonly place: Place;
  readonly stats: Stats;
}

/** Finds the files without reading any, so that a folder past the limits is refused quickly. */
class Survey {
  readonly files: Found[] = [];
  readonly packageFolders: string[] = [];
  readonly ignored: Place[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #root: string;
  readonly #options: FolderOptions;
  readonly #rules: Pick<IgnoreRules, 'ignores'>;
  #sharedRules: IgnoreRules | undefined;
  #size = { entries: 0, bytes: 0 };

  constructor(root: string, options: FolderOptions) {
    this.#root = root;
    this.#options = options;
    this.#rules =
      options.rules ??
      new IgnoreRules(options.original ?? root, {
        onRead: (path) => options.observer?.file(path),
      });
    this.#folder({ path: '', real: root, trail: [] });
    if (!options.skipsIgnored) for (const place of this.ignored) this.#addIgnored(place);
  }

  leaveOut(code: 'AB5004' | 'AB5005', { path, ignored }: Place, reason: string): void {
    if (!ignored)
      this.diagnostics.push(diagnostic(code, `${path} is left out: ${reason}.`, { sourcePath: path }));
  }

  /** These come last, so that a build cache or a data set cannot put the plugin past its limits. */
  #addIgnored(place: Place): void {
    const [size, files, packages] = [{ ...this.#size }, this.files.length, this.packageFolders.length];
    try {
      this.#visit({ ...place, ignored: true });
    } catch {
      this.#size = size;
      this.files.splice(files);
      this.packageFolders.splice(packages, Number.POSITIVE_INFINITY, place.path);
    }
  }

  #folder(folder: Place): void {
    const { path, real, trail, link, ignored } = folder;
    if (trail.length > depthLimit)
      throw new DiagnosticError('AB5006', `${path} is more than ${depthLimit} folders deep.`);
    const prefix = path && `${path}/`;
    const { observer, skips } = this.#options;
    observer?.directory(real, (name) => isAlwaysIgnored(name) || skips?.(prefix + name, false) === true);
    const entries = readdirSync(real, { withFileTypes: true });
    if (path && entries.some(({ name }) => name === 'pyvenv.cfg')) {
      this.packageFolders.push(path);
      return;
    }
    this.#size.entries += entries.length;
    if (this.#size.entries > sourceLimits.files)
      throw new DiagnosticError(
        'AB5006',
        `The plugin has more than ${countText(sourceLimits.files)} files and folders.`,
      );
    const inner = [real, ...trail];
    for (const entry of entries) {
      const { name } = entry;
      const place = { path: prefix + name, real: real + sep + name, trail: inner, link, ignored };
      if (isAlwaysIgnored(name) || skips?.(place.path, entry.isDirectory()) || place.path === manifestName)
        continue;
      if (name === 'node_modules') this.packageFolders.push(place.path);
      else if (name.includes('\\')) this.leaveOut('AB5005', place, 'its name has a backslash');
      else if (!ignored && this.#isIgnored(place, entry.isDirectory())) this.ignored.push(place);
      else this.#visit(place);
    }
  }

  /** A link gives no way around the rule for what it leads to. */
  #isIgnored({ path, real, link }: Place, isFolder: boolean): boolean {
    if (this.#rules.ignores(path, isFolder)) return true;
    if (!link) return false;
    const target = relativeInside(this.#root, real);
    if (target !== undefined) return this.#rules.ignores(target || '.', isFolder);
    const { marketplace = this.#root, observer } = this.#options;
    this.#sharedRules ??= new IgnoreRules(marketplace, { onRead: (file) => observer?.file(file) });
    return this.#sharedRules.ignores(relativeInside(marketplace, real) || '.', isFolder);
  }

  #visit(place: Place): void {
    try {
      const { path, real } = place;
      const stats = lstatSync(real);
      if (stats.isDirectory()) this.#folder(place);
      else if (stats.isSymbolicLink()) this.#follow(place);
      else if (!stats.isFile()) this.leaveOut('AB5005', place, 'it is a pipe, a socket or a device');
      else {
        this.#size.bytes += stats.size;
        if (this.#size.bytes > sourceLimits.totalBytes)
          throw new DiagnosticError(
            'AB5006',
            `The plugin passes ${sizeText(sourceLimits.totalBytes)} at ${path}.`,
            { sourcePath: path },
          );
        this.files.push({ place, stats });
      }
    } catch (error) {
      if (error instanceof DiagnosticError) throw error;
      this.leaveOut('AB5005', place, errorMessage(error));
    }
  }

  #follow(place: Place): void {
    const { marketplace, observer } = this.#options;
    const top = marketplace ?? this.#root;
    const real = realPathInside(top, place.real);
    if (real && place.trail.some((folder) => relativeInside(real, folder) !== undefined))
      this.leaveOut('AB5004', place, 'the link leads back to a folder that holds it');
    else if (real && !relativeInside(top, real)?.split('/').some(isAlwaysIgnored)) {
      // No folder of the plugin holds a shared file, so none tells of its changes.
      if (relativeInside(this.#root, real) === undefined) observer?.file(real);
      const target = { ...place, real, link: place.link ?? place.path };
      if (!place.ignored && this.#isIgnored(target, statSync(real).isDirectory())) this.ignored.push(target);
      else this.#visit(target);
    } else if (existsSync(join(place.real, 'pyvenv.cfg'))) this.packageFolders.push(place.path);
    else if (existsSync(place.real))
      this.leaveOut('AB5004', place, `the link leads out of the ${marketplace ? 'marketplace' : 'plugin'}`);
    else this.leaveOut('AB5004', place, 'the link is broken, or loops');
  }
}

function load({ place, stats }: Found, earlier: FolderFile | undefined): FolderFile {
  const { path, real, link, ignored } = place;
  const stamp = fileStamp(stats);
  if (stamp !== undefined && earlier?.stamp === stamp && earlier.link === link && earlier.ignored === ignored)
    return earlier;
  const read = readFileSync(real);
  // What has been worked out from a file is kept by its buffer.
  const { content, sha256: digest } = earlier?.content.equals(read)
    ? earlier
    : { content: read, sha256: sha256(read) };
  const executable = (stats.mode & 0o100) !== 0;
  return {
    path,
    content,
    sha256: digest,
    executable,
    ownerOnly: isOwnerOnly(stats.mode),
    link,
    real,
    ignored,
    stamp,
    kind: 'copy',
    sourceInputs: [path],
  };
}

/** Every file of a plain plugin, byte for byte. `root` is a real path. Past a limit it throws AB5006. */
export function readPluginFolder(root: string, options: FolderOptions = {}): PluginFolder {
  const survey = new Survey(root, options);
  const files = new Map<string, FolderFile>();
  for (const found of survey.files.sort((a, b) => (a.place.path < b.place.path ? -1 : 1))) {
    const { place } = found;
    try {
      files.set(place.path, load(found, options.previous?.files.get(place.path)));
    } catch (error) {
      survey.leaveOut('AB5005', place, errorMessage(error));
    }
  }
  return {
    files,
    packageFolders: survey.packageFolders.sort(),
    ignored: survey.ignored.map(({ path }) => path),
    diagnostics: survey.diagnostics,
  };
}

/** A folder's files, which also finds one in a package folder when asked for it, such as `.venv/bin/python`. */
export class FilesWithPackages extends Map<string, PluginFile> {
  readonly #root: string;
  readonly #packageFolders: readonly string[];

  constructor(root: string, { files, packageFolders }: PluginFolder) {
    super(files);
    this.#root = root;
    this.#packageFolders = packageFolders;
  }

  override get(path: string): PluginFile | undefined {
    return super.get(path) ?? this.#installed(path);
  }

  override has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  #installed(path: string): PluginFile | undefined {
    if (!this.#packageFolders.some((folder) => path.startsWith(`${folder}/`))) return undefined;
    const absolute = join(this.#root, path);
    const stats = existsSync(absolute) ? statSync(absolute) : undefined;
    if (!stats?.isFile()) return undefined;
    // Only a compiled program is that large, and nothing is learnt from its bytes.
    const content = stats.size > sourceLimits.fileBytes ? Buffer.alloc(1) : readFileSync(absolute);
    return { content, executable: (stats.mode & 0o100) !== 0 };
  }
}
