import { posix } from 'node:path';
import type { SourceFile, SourceTree } from '../../../base/source/source-tree.ts';

const isScript = (path: string): boolean => /\.(sh|bash|py)$/i.test(path);

/** The top-level modules that Python source imports. */
function pythonModules(text: string): string[] {
  return [...text.matchAll(/^[ \t]*(?:from +(\w+)|import +([\w., ]+))/gm)].flatMap(([, from, list = '']) =>
    from ? from : list.split(',').flatMap((item) => /\w+/.exec(item) ?? []),
  );
}

/** Scripts named by a path that may start at the script's own folder, as in `"$(dirname "$0")/lib/log.sh"`. */
function namedScripts(text: string): string[] {
  return [...text.matchAll(/(?<![\w$.-])(?:\w[\w.-]*\/)*\w[\w.-]*\.(?:sh|bash|py)\b/g)].map(([path]) => path);
}

/** The files in and below a copied script's folder that it imports or names, and those that they do. */
export function helpersOf(tree: SourceTree, script: SourceFile): SourceFile[] {
  const folder = posix.dirname(script.path);
  const found = new Map([[script.path, script]]);
  for (const { path, content } of found.values()) {
    const text = content.toString('latin1').replace(/^\xef\xbb\xbf/, '');
    const modules = /\.py$/i.test(path) ? pythonModules(text).map((name) => posix.join(folder, name)) : [];
    const candidates = [
      ...modules.flatMap((base) => [`${base}.py`, ...(tree.exists(base) ? tree.walk(base) : [])]),
      ...namedScripts(text).flatMap((name) =>
        [folder, posix.dirname(path)].map((base) => posix.join(base, name)),
      ),
    ];
    for (const helper of candidates) {
      if (!found.has(helper) && isScript(helper) && tree.exists(helper) && tree.takes(helper, false))
        found.set(helper, tree.binary(helper));
    }
  }
  return [...found.values()].slice(1);
}
