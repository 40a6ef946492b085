import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { Problems } from '../../../base/diagnostics/problems.ts';
import type { SourceEntry, SourceTree } from '../../../base/source/source-tree.ts';

/** A folder's entries that conventions apply to. A name that starts with `_` is the author's own. */
export function conventionalEntries(tree: SourceTree, folder: string | undefined): SourceEntry[] {
  return folder === undefined ? [] : tree.list(folder).filter(({ name }) => !name.startsWith('_'));
}

/** The path of a conventional file or folder, in whatever letter case it was saved. */
export function findConventional(tree: SourceTree, folder: string, ...names: string[]): string | undefined {
  let path: string | undefined = folder;
  for (const name of names) {
    if (path === undefined) return undefined;
    if (path === '' && tree.exists(name)) {
      // Listing the root would have every stray file there start a build.
      path = name;
      continue;
    }
    // Chosen by name first, since a neighbour such as `node_modules` may be a link that must not be followed.
    const [found, other]: SourceEntry[] = tree.list(
      path,
      (each) => each.toLowerCase() === name.toLowerCase(),
    );
    if (found && other) throw sameName(found.path, other.path);
    path = found?.path;
  }
  return path;
}

/** The entries of `src/<name>`. */
export function entriesOf(tree: SourceTree, name: string): SourceEntry[] {
  return conventionalEntries(tree, findConventional(tree, '', 'src', name));
}

/** Each `src/mcp/<server>`. */
export function serverFolders(tree: SourceTree): SourceEntry[] {
  return entriesOf(tree, 'mcp').filter(({ isDirectory }) => isDirectory);
}

/** Whether an author may have meant this entry to be a route. */
export function looksLikeCode({ name, isDirectory }: SourceEntry): boolean {
  return isDirectory || (/\.[cm]?[jt]sx?$/i.test(name) && !/\.(d|test|spec)\./i.test(name));
}

/** Warns of an entry that is no route, if it looks like one. */
export function warnOfStray(problems: Problems, entry: SourceEntry, rule: string): [] {
  if (looksLikeCode(entry))
    problems.add(diagnostic('AB4102', `${entry.path} is not a route. ${rule}`, { sourcePath: entry.path }));
  return [];
}

/** The name that a TypeScript file gives its route. Undefined for declarations, tests and other files. */
export function routeStem(fileName: string): string | undefined {
  return /\.(d|test|spec)\.tsx?$/i.test(fileName) ? undefined : /^(.+)\.tsx?$/i.exec(fileName)?.[1];
}

/** The TypeScript files directly in a folder, each with the name that it gives its route. */
export function routeFiles(tree: SourceTree, folder: string | undefined): { name: string; source: string }[] {
  return conventionalEntries(tree, folder).flatMap((entry) => {
    const name = entry.isDirectory ? undefined : routeStem(entry.name);
    return name === undefined ? [] : [{ name, source: entry.path }];
  });
}

export function sameName(first: string, second: string): DiagnosticError {
  return new DiagnosticError('AB4101', `${first} and ${second} claim the same name.`, { sourcePath: second });
}

/** Hands out names. Letter case does not tell them apart, because it does not on macOS or Windows. */
export class NameClaims {
  readonly #owners = new Map<string, string>();

  claim(name: string, source: string): void {
    const owner = this.#owners.get(name.toLowerCase());
    if (owner !== undefined) throw sameName(owner, source);
    this.#owners.set(name.toLowerCase(), source);
  }
}

export function checkName(name: string, source: string): void {
  if (!/^[A-Za-z0-9][\w-]{0,63}$/.test(name)) {
    throw new DiagnosticError('AB4100', `"${name}" is not a name that hosts accept.`, { sourcePath: source });
  }
}
