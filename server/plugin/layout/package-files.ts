import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sourceLimits } from '../../base/source/source-tree.ts';
import type { PluginFolder } from './folder.ts';
import type { PluginFile } from './types.ts';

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
    // Only a native program is that large, and nothing is learnt from its bytes.
    const content = stats.size > sourceLimits.fileBytes ? Buffer.alloc(1) : readFileSync(absolute);
    return { content, executable: (stats.mode & 0o100) !== 0 };
  }
}
