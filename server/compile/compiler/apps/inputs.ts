import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { lookup } from 'mrmime';
import type { Location } from '../../../base/diagnostics/location.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { ownPath, watchedStamp } from '../source/ownership.ts';

type Form = 'text' | 'binary';

function stateOf(tree: SourceTree, file: string, form: Form): string | undefined {
  const own = ownPath(tree, file);
  if (own === undefined) return watchedStamp(tree, file);
  return tree.exists(own) ? tree[form](own).sha256 : 'absent';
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
