import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { patient } from '../../live/terminals/support.ts';
import { isAlive } from './support.ts';

/** A process's id, once it has written it. Whatever is left of it ends with the test. */
export async function idIn(file: string) {
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8'), patient).toMatch(/^\d+\n$/);
  const pid = Number(readFileSync(file, 'utf8'));
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, 'SIGKILL')));
  return pid;
}

export const living = (pids: number[]) => expect.poll(() => pids.filter(isAlive), { timeout: 15_000 });
export const idle = (name: string) =>
  `sh -c 'trap "" HUP TERM; echo $$ > ${name}; exec sleep 300' >/dev/null 2>&1`;
