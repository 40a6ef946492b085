import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { fields } from '../json.ts';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const patienceMs = 120_000;
/** No work takes this long, so an older ticket's process id has gone to another program. */
const abandonedMs = 600_000;

const ownTickets = new Set<string>();

function isLive(folder: string, ticket: string): boolean {
  const pid = Number.parseInt(ticket, 10);
  if (pid === process.pid) return ownTickets.has(ticket);
  const writtenAt = statSync(join(folder, ticket), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - writtenAt < abandonedMs && isRunning(pid);
}

/** Leaves a ticket, and takes it back unless it is the only live one. Of two that come at once, both may fail. */
function tryLock(folder: string, ticket: string): boolean {
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(join(folder, ticket), '');
  } catch (error) {
    // The last holder has just removed the folder.
    if (fields(error).code === 'ENOENT') return false;
    throw error;
  }
  const others = readdirSync(folder).filter((name) => name !== ticket && /^\d+\./.test(name));
  const isTaken = others.some((name) => isLive(folder, name));
  for (const name of isTaken ? [ticket] : others) rmSync(join(folder, name), { force: true });
  return !isTaken;
}

/** Does `work` while no other process or call holds `folder`. A holder that was killed delays nobody. */
export async function withLock<Value>(folder: string, work: () => Value | Promise<Value>): Promise<Value> {
  const ticket = `${process.pid}.${randomUUID()}`;
  ownTickets.add(ticket);
  try {
    for (const start = Date.now(); !tryLock(folder, ticket); await delay(10 + Math.random() * 40)) {
      if (Date.now() - start <= patienceMs) continue;
      const message = `Another command has held ${folder} for ${patienceMs / 60_000} minutes.`;
      throw new DiagnosticError('AB4904', message);
    }
    return await work();
  } finally {
    ownTickets.delete(ticket);
    try {
      rmSync(join(folder, ticket), { force: true });
      rmdirSync(folder);
    } catch {
      // It holds the ticket of whoever is next.
    }
  }
}
