import { posix } from 'node:path';
import type { PluginFiles } from '../layout/types.ts';

const folders = new WeakMap<PluginFiles, Set<string>>();

export function hasFolder(files: PluginFiles, path: string): boolean {
  let known = folders.get(files);
  if (!known) {
    known = new Set(['.']);
    for (const file of files.keys()) {
      for (let up = posix.dirname(file); !known.has(up); up = posix.dirname(up)) known.add(up);
    }
    folders.set(files, known);
  }
  return known.has(path);
}

export function tidyPath(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/, '');
}

/** Installed packages are not read with the plugin, so nothing is known about them. */
export function isAbsent(files: PluginFiles, path: string): boolean {
  return !files.has(path) && !hasFolder(files, path) && !/(^|\/)(node_modules|\.?venv)(\/|$)/.test(path);
}
