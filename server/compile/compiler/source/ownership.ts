import { statSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { relativeInside } from '../../../base/files/containment.ts';
import { distPath } from '../../../base/files/package.ts';
import { fileStamp, type SourceTree } from '../../../base/source/source-tree.ts';

// A file that the bundler loads is the project's own, an installed package's, or from elsewhere in a workspace.

export const isInstalled = (file: string): boolean => /(^|[\\/])node_modules[\\/]/.test(file);

/** The project's name for a file of its own. The bundler's virtual modules have none. */
export function ownPath(tree: SourceTree, file: string): string | undefined {
  const path = isAbsolute(file) ? relativeInside(tree.root, file) : undefined;
  return path !== undefined && isInstalled(path) ? undefined : path;
}

export function isOfWorkspace(tree: SourceTree, file: string): boolean {
  return (
    isAbsolute(file) &&
    ownPath(tree, file) === undefined &&
    !isInstalled(file) &&
    !file.startsWith(distPath())
  );
}

/** The path from the project's root to a file that the user may have written. Undefined for an installed one. */
export function usersPath(tree: SourceTree, file: string): string | undefined {
  return isOfWorkspace(tree, file) ? relative(tree.root, file).replaceAll('\\', '/') : ownPath(tree, file);
}

/** Changes when the file does. Unless it is installed, the file is watched from here on. */
export function watchedStamp(tree: SourceTree, file: string): string | undefined {
  if (!isInstalled(file)) tree.observer?.file(file);
  return fileStamp(statSync(file, { throwIfNoEntry: false }));
}
