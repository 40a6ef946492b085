// No one rename puts a folder in the place of another. So the new one is first put beside the old one, and a host
// that loads every folder there finds a whole plugin at whichever step the swap is cut short.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isRunning } from '../../base/files/lock.ts';
import { shareFile } from './generations.ts';

const incomingPath = (path: string): string => `${path}.agent-bundle-new`;
/** Beside the plugins' folder, so that the host never loads half a copy. */
const scratchParent = (path: string): string => dirname(dirname(path));

function tryRemove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // No host loads it, and the next command tries again.
  }
}

/** Gives `work` a folder on the same disk as the install at `path`. Its name says whose it is. */
export function withNearbyScratch(path: string, work: (scratch: string) => void): void {
  mkdirSync(dirname(path), { recursive: true });
  const scratch = mkdtempSync(join(scratchParent(path), `.agent-bundle-${process.pid}-`));
  try {
    work(scratch);
  } finally {
    tryRemove(scratch);
  }
}

/** Puts `staged` at `path`, and what was there in `scratch`. */
export function swapIn(path: string, staged: string, scratch: string): void {
  renameSync(staged, incomingPath(path));
  try {
    renameSync(path, join(scratch, 'old'));
  } catch (error) {
    renameSync(incomingPath(path), staged);
    throw error;
  }
  renameSync(incomingPath(path), path);
}

/** Finishes or undoes what a command that was cut short has left. The caller holds the lock. */
export function settleSwap(path: string): void {
  const incoming = incomingPath(path);
  if (existsSync(incoming)) {
    withNearbyScratch(path, (scratch) =>
      renameSync(incoming, existsSync(path) ? join(scratch, 'new') : path),
    );
  }
  const parent = scratchParent(path);
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const pid = /^\.agent-bundle-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) tryRemove(join(parent, name));
  }
}

/** Gives `to` all that `from` holds but the files in `dropped`, and the folders that hold nothing else. */
export function carryOver(from: string, to: string, dropped: ReadonlySet<string>, folder = ''): boolean {
  const entries = readdirSync(join(from, folder), { withFileTypes: true });
  let isKept = entries.length === 0;
  for (const entry of entries) {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) isKept = carryOver(from, to, dropped, path) || isKept;
    else if (!dropped.has(path)) {
      shareFile(join(from, path), join(to, path));
      isKept = true;
    }
  }
  if (isKept) {
    mkdirSync(join(to, folder), { recursive: true });
    chmodSync(join(to, folder), lstatSync(join(from, folder)).mode);
  }
  return isKept;
}
