import { once } from 'node:events';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { DevLock } from '../../../generated/types.ts';
import { validateDevLock } from '../../../generated/validators/dev-lock.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { readPrivateJson, writePrivateFile } from '../files/private-file.ts';
import { ensureWorkDirectory, workPath } from '../files/work-directory.ts';
import { loopback } from './listen.ts';

const fileName = 'dev.lock';
const abandonedClaimMs = 10_000;

export interface HeldLock {
  /** Says where the server listens. */
  announce(endpoint: Pick<DevLock, 'url' | 'token'>): void;
  /** Says that it listens no more. */
  withdraw(): void;
  /** Writes the lock again if it was deleted, and says whether it did. */
  restore(): boolean;
  release(): void;
}

export function readLock(projectRoot: string): DevLock | undefined {
  const lock = readPrivateJson(projectRoot, fileName);
  // A lock that came with a copied folder holds nothing here.
  return validateDevLock(lock) && lock.projectRoot === projectRoot ? lock : undefined;
}

async function isOwnerAlive({ pid, url }: DevLock): Promise<boolean> {
  try {
    process.kill(pid, 0);
    if (url === undefined) return true;
    // After a crash the id may belong to another program, which will not be listening on that port.
    const socket = connect(Number(new URL(url).port || 80), loopback);
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

/** Lets one process at a time judge and replace the lock, or two could both reclaim a dead owner's. */
async function withClaim(projectRoot: string, work: () => Promise<void>): Promise<void> {
  const claim = workPath(projectRoot, `${fileName}.claim`);
  const drop = (): Promise<void> => unlink(claim).catch(() => undefined);
  for (;;) {
    try {
      writeFileSync(claim, '', { flag: 'wx' });
      return await work().finally(drop);
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
    }
    const claimedAt = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - claimedAt) > abandonedClaimMs) await drop();
    else await delay(20);
  }
}

export async function acquireLock(projectRoot: string): Promise<HeldLock> {
  const path = workPath(projectRoot, fileName);
  const identity = {
    version: 1,
    pid: process.pid,
    createdAt: new Date().toISOString(),
    projectRoot,
  } as const;
  let lock: DevLock = identity;
  const write = (): void => void writePrivateFile(projectRoot, fileName, `${JSON.stringify(lock)}\n`);
  const isOurs = (): boolean => {
    const found = readLock(projectRoot);
    return found?.pid === identity.pid && found.createdAt === identity.createdAt;
  };

  ensureWorkDirectory(projectRoot);
  await withClaim(projectRoot, async () => {
    const owner = readLock(projectRoot);
    if (owner && (await isOwnerAlive(owner))) {
      const place = owner.url ? ` at ${owner.url}` : '';
      const message = `A development server (process ${owner.pid}) is already running for this project${place}.`;
      throw new DiagnosticError('DEV_LOCK_HELD', message);
    }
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
