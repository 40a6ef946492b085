import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../../../../generated/types.ts';

/** The files that no host may get: those that git ignores, and those that only their owner can read. */
export function privateFiles({ files }: Manifest, projectRoot: string): Set<string> {
  const shared = files.filter(({ ignored }) => !ignored);
  const ownerOnly = shared.filter(({ path }) => {
    const mode = statSync(join(projectRoot, path), { throwIfNoEntry: false })?.mode;
    return mode !== undefined && (mode & 0o077) === 0;
  });
  // Under a strict umask most files are so, and a mode says nothing about one of them.
  const isChosen = ownerOnly.length <= shared.length / 2;
  return new Set(
    [...files.filter(({ ignored }) => ignored), ...(isChosen ? ownerOnly : [])].map(({ path }) => path),
  );
}
