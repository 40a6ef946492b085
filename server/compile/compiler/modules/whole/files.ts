import { existsSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { diagnostic } from '../../../../base/diagnostics/diagnostic.ts';
import type { Problems } from '../../../../base/diagnostics/problems.ts';
import { realPathInside, relativeInside } from '../../../../base/files/containment.ts';
import { sha256 } from '../../../../base/files/digest.ts';
import { isAlwaysIgnored, isKeyFile } from '../../../../base/files/ignore.ts';
import { BuildMemo } from '../../../../base/source/memo.ts';
import { fileStamp, type SourceTree } from '../../../../base/source/source-tree.ts';
import type { EmittedFile } from '../../../../plugin/artifact/emitted-file.ts';
import { noticeOf } from '../../notices.ts';
import { isInstalled } from '../../source/ownership.ts';
import type { PlacedPackage } from './layout.ts';
import { isNeverPublished, publishedFiles } from './published.ts';

/** In a repository that holds the artifact, these would have git leave out or change the files beside them. */
const gitFile = /^\.git(ignore|attributes|modules)$/;
/** What node-gyp leaves beside an addon. It holds this machine's paths and npm's settings, such as a proxy's password. */
const gypFile =
  /^build\/(.*\/)?(config\.gypi|(binding\.)?Makefile|\.deps|node_gyp_bins|obj|[^/]*\.(target\.mk|Makefile|o|a|pdb|sln|vcxproj(\.filters)?))$/;
const sourceInputs = ['package.json'];

export interface ReadOptions {
  readonly tree: SourceTree;
  readonly problems: Problems;
  readonly allowedFiles: readonly string[];
}

/**
 * Reads the files of whole packages. A later build reads and hashes only those whose times have changed. It looks at
 * each, since `patch-package` and install scripts change a package without touching its package.json.
 */
export class PackageFiles {
  readonly #known = new BuildMemo<{ readonly stamp?: string; readonly file: EmittedFile }>();

  read(placed: PlacedPackage, { tree, problems, allowedFiles }: ReadOptions): EmittedFile[] {
    const { folder } = placed;
    const isLinked = !isInstalled(folder);
    const choose = isLinked ? publishedFiles(tree, placed, allowedFiles) : undefined;
    const isCompiledHere = existsSync(join(folder, 'build/config.gypi'));
    const files: EmittedFile[] = [];
    const isTaken = (path: string, stats: Stats): boolean => {
      if (isCompiledHere && gypFile.test(path)) return false;
      // Some package managers install a local folder as a copy, keys and all.
      const choice =
        choose?.(path, stats) ?? (isKeyFile(path) || isNeverPublished(path) ? 'unpublished' : 'taken');
      if (choice === 'ignored' || choice === 'owner-only') {
        const sourcePath = relative(tree.original, join(folder, path)).replaceAll('\\', '/');
        problems.add(
          diagnostic('AB4013', `${sourcePath} is ${choice}, so it does not ship.`, { sourcePath }),
        );
      }
      return choice === 'taken';
    };
    /** A link ships as a copy of its target, if that ships too and does not hold the link. */
    const follow = (link: string, trail: readonly string[]): string | undefined => {
      const real = realPathInside(folder, link);
      if (!real || [dirname(link), ...trail].some((each) => relativeInside(real, each) !== undefined))
        return undefined;
      const target = relativeInside(folder, real) ?? '';
      const isShipped = !target.split('/').some(isAlwaysIgnored) && isTaken(target, statSync(real));
      return isShipped ? real : undefined;
    };
    const walk = (directory: string, prefix: string, trail: readonly string[]): void => {
      if (isLinked) tree.observer?.directory(directory, isAlwaysIgnored);
      for (const entry of readdirSync(directory, { withFileTypes: true })) {
        const { name } = entry;
        const path = prefix + name;
        // The layout places dependencies. An installed package may keep code of its own in a deeper `node_modules`.
        if (isAlwaysIgnored(name) || gitFile.test(name) || (isLinked ? name : path) === 'node_modules')
          continue;
        const real = entry.isSymbolicLink() ? follow(join(directory, name), trail) : `${directory}/${name}`;
        if (!real) continue;
        const stats = statSync(real);
        if (!isTaken(path, stats)) continue;
        if (stats.isDirectory()) walk(real, `${path}/`, [directory, ...trail]);
        else if (stats.isFile())
          files.push(this.#load(`${placed.path}/${path}`, real, stats, isLinked, folder));
      }
    };
    walk(folder, '', []);
    return files;
  }

  sweep(): void {
    this.#known.sweep();
  }

  #load(path: string, real: string, stats: Stats, isLinked: boolean, folder: string): EmittedFile {
    const stamp = fileStamp(stats);
    const key = `${path}\0${real}`;
    const known = this.#known.get(key);
    if (stamp !== undefined && known?.stamp === stamp) return known.file;
    const content = readFileSync(real);
    const file: EmittedFile = {
      path,
      content,
      sha256: sha256(content),
      kind: 'package',
      executable: (stats.mode & 0o100) !== 0,
      sourceInputs,
      ...(isLinked && { linkedFrom: real }),
      ...(real === `${folder}/package.json` && { notices: [noticeOf(folder)] }),
    };
    return this.#known.set(key, { stamp, file }).file;
  }
}
