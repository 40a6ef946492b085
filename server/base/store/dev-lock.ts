import { readFileSync, realpathSync } from 'node:fs';
import type { DevLock } from '../../../generated/types.ts';
import { validateDevLock } from '../../../generated/validators/dev-lock.ts';
import { isRunning } from '../files/lock.ts';
import { workPath } from '../files/work-directory.ts';
import { fields } from '../json.ts';
import { defineFormat } from './format.ts';

export const devLockName = 'dev.lock';
export const devLockFormat = defineFormat({ version: 1, validate: validateDevLock });

interface FoundLock {
  readonly lock?: DevLock;
  /** A sentence that says why the lock of a newer release cannot be read. It holds the project all the same. */
  readonly newer?: string;
}

/** The lock of the dev server that runs for this project. One that is damaged, or whose process is gone, is none. */
export function readDevLock(root: string): FoundLock {
  const path = workPath(root, devLockName);
  try {
    const document: unknown = JSON.parse(readFileSync(path, 'utf8'));
    // Every version keeps these two, so that any release can tell whether the lock still holds.
    const { pid, projectRoot } = fields(document);
    if (typeof pid === 'number' && !isRunning(pid)) return {};
    // A lock that came with a copied folder is another project's.
    if (typeof projectRoot === 'string' && realpathSync.native(projectRoot) !== realpathSync.native(root))
      return {};
    const { value, newer } = devLockFormat.open(document);
    return { lock: value, newer: newer && `${path} ${newer}.` };
  } catch {
    return {};
  }
}
