import { type FSWatcher, watch } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fields } from '../json.ts';
import { isHidden, type SourceObserver } from './source-tree.ts';

interface WatchedFolder {
  watcher?: FSWatcher;
  /** The entries that a build asked about. */
  readonly names: Set<string>;
  /** Set when a build read the list of entries, so that any new one matters unless this says otherwise. */
  ignores?: (name: string) => boolean;
  used: boolean;
}

/** On macOS and Windows an event may spell a name otherwise than the build that read it. */
const folded = (name: string): string => name.normalize().toLowerCase();

/**
 * Watches exactly what builds read, from before they read it. A watcher of whole trees would walk
 * folders that no build looks at, and the usual library drops a second save that follows within 50 ms.
 */
export class SourceWatcher implements SourceObserver {
  readonly #folders = new Map<string, WatchedFolder>();
  readonly #root: string;
  readonly #onChange: (absolutePath: string) => void;
  readonly #onError: (error: Error) => void;
  #closed = false;

  constructor(root: string, onChange: (absolutePath: string) => void, onError: (error: Error) => void) {
    this.#root = root;
    this.#onChange = onChange;
    this.#onError = onError;
  }

  file(absolutePath: string): void {
    this.#folder(dirname(absolutePath)).names.add(folded(basename(absolutePath)));
  }

  directory(absolutePath: string, ignores: (name: string) => boolean = isHidden): void {
    this.#folder(absolutePath).ignores = ignores;
  }

  /** Call after a build that succeeded, to stop watching the folders that it no longer read. */
  sweep(): void {
    for (const [path, folder] of this.#folders) {
      if (!folder.used) this.#forget(path);
      folder.used = false;
    }
  }

  close(): void {
    this.#closed = true;
    for (const path of this.#folders.keys()) this.#forget(path);
  }

  #folder(path: string): WatchedFolder {
    const folder: WatchedFolder = this.#folders.get(path) ?? { names: new Set(), used: false };
    if (folder.used) return folder;
    folder.used = true;
    this.#folders.set(path, folder);
    // The parent is what sees this folder come, go or be replaced.
    if (path.startsWith(this.#root + sep)) this.file(path);
    folder.watcher ??= this.#watch(path, folder);
    return folder;
  }

  #watch(path: string, folder: WatchedFolder): FSWatcher | undefined {
    if (this.#closed) return undefined;
    try {
      return watch(path, (type, name) => {
        if (name !== null && !folder.names.has(folded(name)) && (folder.ignores?.(name) ?? true)) return;
        const changed = join(path, name ?? '');
        // A watcher follows the old folder, so the next build must watch the one now at this path.
        if (type === 'rename' && this.#folders.has(changed)) this.#forgetTree(changed);
        this.#onChange(changed);
      }).on('error', () => {
        this.#forgetTree(path);
        this.#onChange(path);
      });
    } catch (error) {
      const missing = /^ENO(ENT|TDIR)$/.test(String(fields(error).code));
      if (error instanceof Error && !missing) this.#onError(error);
      return undefined;
    }
  }

  #forgetTree(top: string): void {
    for (const path of this.#folders.keys()) {
      if (path === top || path.startsWith(top + sep)) this.#forget(path);
    }
  }

  #forget(path: string): void {
    this.#folders.get(path)?.watcher?.close();
    this.#folders.delete(path);
  }
}
