import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const patienceMs = 60_000;

/** The first truthy value of `look`. `what` names the claim that fails if none comes. */
export async function until<Value>(what: string, look: () => Value | Promise<Value>, everyMs = 25) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await delay(everyMs)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Waited in vain until ${what}.`);
}

/** Zombies are left out: they have ended, and only wait for whoever adopted them. */
export function processes() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({ pid: Number(pid), parent: Number(parent), args: args.join(' ') }));
}

export function descendants(pid: number, all = processes()): ReturnType<typeof processes> {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendants(child.pid, all)]);
}

/** A folder that has gone is empty. */
export function namesIn(folder: string) {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (error.code === 'ENOENT') return [];
    throw error;
  }
}

/** Bytes on disk, with each hard-linked file counted once. */
export function diskBytes(path: string, seen = new Set<number>()): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || seen.has(stats.ino)) return 0;
  seen.add(stats.ino);
  const inner = stats.isDirectory() ? namesIn(path) : [];
  return inner.reduce((sum, name) => sum + diskBytes(join(path, name), seen), stats.blocks * 512);
}
