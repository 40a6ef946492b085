import { readFileSync, statSync } from 'node:fs';
import { extname, isAbsolute, relative } from 'node:path';
import { lookup } from 'mrmime';
import type { Location } from '../../../base/diagnostics/location.ts';
import { relativeInside } from '../../../base/files/containment.ts';
import { distPath } from '../../../base/files/package.ts';
import { fileStamp, type SourceTree } from '../../../base/source/source-tree.ts';

type Form = 'text' | 'binary';

/** The project's own name for a file. A package's file has none. */
export function ownPath(tree: SourceTree, file: string): string | undefined {
  const path = relativeInside(tree.root, file);
  return path?.split('/').includes('node_modules') ? undefined : path;
}

/** Whether a file is of the project or of its workspace, and not installed. */
export function isUsersFile(tree: SourceTree, file: string): boolean {
  if (!isAbsolute(file)) return false;
  const isInstalled = /[\\/]node_modules[\\/]/.test(file) || file.startsWith(distPath());
  return !isInstalled || ownPath(tree, file) !== undefined;
}

export function fromRoot(tree: SourceTree, file: string): string {
  return relative(tree.root, file).replaceAll('\\', '/');
}

export function outsideOf(tree: SourceTree, files: readonly string[]): string[] {
  return files.filter((file) => isUsersFile(tree, file) && ownPath(tree, file) === undefined);
}

function stateOf(tree: SourceTree, file: string, form: Form): string | undefined {
  const own = ownPath(tree, file);
  if (own !== undefined) return tree.exists(own) ? tree[form](own).sha256 : 'absent';
  if (!/[\\/]node_modules[\\/]/.test(file)) tree.observer?.file(file);
  return fileStamp(statSync(file, { throwIfNoEntry: false }));
}

/** Reads the files of one App, and remembers them so that a later build can tell whether any has changed. */
export class AppInputs {
  readonly #states = new Map<string, { form: Form; state: string | undefined }>();
  readonly tree: SourceTree;

  constructor(tree: SourceTree) {
    this.tree = tree;
  }

  get files(): string[] {
    return [...this.#states.keys()];
  }

  get sources(): string[] {
    return this.files.flatMap((file) => ownPath(this.tree, file) ?? []).sort();
  }

  note(file: string, form: Form = 'text'): void {
    this.#states.set(file, { form, state: stateOf(this.tree, file, form) });
  }

  text(file: string): string {
    return new TextDecoder().decode(this.#read(file, 'text'));
  }

  dataUrl(file: string): string {
    const type = lookup(extname(file).toLowerCase()) ?? 'application/octet-stream';
    return `data:${type};base64,${this.#read(file, 'binary').toString('base64')}`;
  }

  /** A place in the project, where the file is the project's own. */
  place(file: string, find: (path: string, text: string) => Location): Location | undefined {
    const own = ownPath(this.tree, file);
    return own === undefined ? undefined : find(own, this.text(file));
  }

  /** A check that does not keep this build's tree alive. Running it also has the files watched. */
  freshness(): (tree: SourceTree) => boolean {
    return freshnessOf([...this.#states]);
  }

  #read(file: string, form: Form): Buffer {
    this.note(file, form);
    const own = ownPath(this.tree, file);
    return own === undefined ? readFileSync(file) : this.tree[form](own).content;
  }
}

function freshnessOf(states: [string, { form: Form; state: string | undefined }][]) {
  return (tree: SourceTree): boolean =>
    states.every(([file, { form, state }]) => state !== undefined && state === stateOf(tree, file, form));
}
