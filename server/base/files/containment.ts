import { realpathSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import escapeRegExp from 'escape-string-regexp';

/** `path` from `root` with forward slashes, or undefined when it lies outside. No link is followed. */
export function relativeInside(root: string, path: string): string | undefined {
  const inner = relative(root, path);
  if (inner === '..' || inner.startsWith(`..${sep}`) || isAbsolute(inner)) return undefined;
  return inner.split(sep).join('/');
}

/** The real path of `path`, or undefined when it is missing, its links loop, or it leaves `root`. */
export function realPathInside(root: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(resolve(root, path));
    return relativeInside(realpathSync.native(root), real) === undefined ? undefined : real;
  } catch {
    return undefined;
  }
}

/** Whether one of `folders` holds `path`, at any depth. All are relative, with forward slashes. */
export function isUnderAny(folders: ReadonlySet<string>, path: string): boolean {
  const parent = posix.dirname(path);
  return folders.has(parent) || (parent !== '.' && isUnderAny(folders, parent));
}

/** Writes `to` wherever a text names the folder `from`, or something in it. */
export function replaceFolder(text: string, from: string, to: string): string {
  // A path may follow `file://`, or a line break in printed JSON.
  const folder = new RegExp(String.raw`(?<=^|[^\w./-]|://|\\[nt])${escapeRegExp(from)}(?![\w-]|\.\w)`, 'g');
  return text.replace(folder, () => to);
}
