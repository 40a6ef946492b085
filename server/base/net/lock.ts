import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { DevLock } from '../../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { withLock } from '../files/lock.ts';
import { ensureWorkDirectory, workPath } from '../files/work-directory.ts';
import { devLockName, readDevLock } from '../store/dev-lock.ts';
import { writePrivateFile } from '../store/files.ts';
import { loopback } from './listen.ts';

export interface HeldLock {
  /** Says where the server listens. */
  announce(endpoint: Pick<DevLock, 'url' | 'token'>): void;
  /** Says that it listens no more. */
  withdraw(): void;
  /** Writes the lock again if it was deleted, and says whether it did. */
  restore(): boolean;
  release(): void;
}

/** After a crash the process id may belong to another program, which will not be listening on that port. */
async function isListening(url: string): Promise<boolean> {
  try {
    const socket = connect(Number(new URL(url).port || 80), loopback);
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

async function refuseIfHeld(projectRoot: string): Promise<void> {
  const { lock, newer } = readDevLock(projectRoot);
  if (newer) {
    throw new DiagnosticError('DEV_LOCK_HELD', `A newer agent-bundle is serving this project: ${newer}`, {
      recovery: 'Use that server, or stop it first. If none is running, delete that file.',
    });
  }
  if (!lock || (lock.url !== undefined && !(await isListening(lock.url)))) return;
  const place = lock.url ? ` at ${lock.url}` : '';
  const message = `A development server (process ${lock.pid}) is already running for this project${place}.`;
  throw new DiagnosticError('DEV_LOCK_HELD', message);
}

export async function acquireLock(projectRoot: string): Promise<HeldLock> {
  const path = workPath(projectRoot, devLockName);
  const createdAt = new Date().toISOString();
  const identity: DevLock = { version: 1, pid: process.pid, createdAt, projectRoot };
  let lock = identity;
  const write = (): void => void writePrivateFile(projectRoot, devLockName, `${JSON.stringify(lock)}\n`);
  const isOurs = (): boolean => {
    const found = readDevLock(projectRoot).lock;
    return found?.pid === identity.pid && found.createdAt === createdAt;
  };

  // One process at a time judges and replaces the lock, or two could both take over a dead owner's.
  await withLock(join(ensureWorkDirectory(projectRoot), 'dev-start.lock'), async () => {
    await refuseIfHeld(projectRoot);
    write();
  });

  return {
    announce(endpoint) {
      lock = { ...identity, ...endpoint };
      if (isOurs()) write();
    },
    withdraw() {
      lock = identity;
      try {
        if (isOurs()) write();
      } catch {
        // A full disk must not fail the stop. The address then stays until the lock is released.
      }
    },
    restore() {
      const isDeleted = !existsSync(path) && existsSync(projectRoot);
      if (isDeleted) write();
      return isDeleted;
    },
    release() {
      if (isOurs()) rmSync(path, { force: true });
    },
  };
}
