import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../../../../generated/types.ts';

/** The files that no host may get: those that git ignores, and those that only their owner can read. */
export function privateFiles({ files, documents, projections }: Manifest, projectRoot: string): Set<string> {
  const isOwnerOnly = (path: string): boolean => {
    const mode = statSync(join(projectRoot, path), { throwIfNoEntry: false })?.mode;
    return mode !== undefined && (mode & 0o077) === 0;
  };
  const loaded = [...documents.map(({ path }) => path), ...projections.flatMap((each) => each.documents)];
  // Under a strict umask even the files that a host must load are so, and a mode says nothing.
  const isChosen = !loaded.every(isOwnerOnly);
  return new Set(
    files.filter(({ path, ignored }) => ignored || (isChosen && isOwnerOnly(path))).map(({ path }) => path),
  );
}
