import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { HookReceipt, RunningHook } from '../../../generated/types.ts';
import { validateRunningHook } from '../../../generated/validators/running-hook.ts';
import { isRunning } from '../../base/files/lock.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { tryParseJson } from '../../base/json.ts';

const sweepMs = 500;

export const runningFolder = (projectRoot: string): string => workPath(projectRoot, 'running-hooks');

/** The hooks that have started and not yet reported. */
interface RunningHooks {
  /** Makes the folder in which each notes its start, and gives its path. */
  open(): string;
  reported(executionId: string): void;
  close(): void;
}

function withFailure(receipt: HookReceipt): HookReceipt {
  const error = { name: 'Error', code: 'no-answer' };
  const at = new Date().toISOString();
  return { ...receipt, events: [{ kind: 'failure', phase: 'execute', at, sequence: 1, error }] };
}

/** A hook that is killed, as a host does at its timeout, posts nothing. `onLost` gets a receipt in its place. */
export function watchRunningHooks(projectRoot: string, onLost: (receipt: HookReceipt) => void): RunningHooks {
  const folder = runningFolder(projectRoot);
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  let gone = new Set<string>();

  function read(name: string): RunningHook | undefined {
    const note = tryParseJson(readFileSync(join(folder, name), 'utf8'));
    return validateRunningHook(note) ? note : undefined;
  }

  function sweep(): void {
    const goneBefore = gone;
    gone = new Set();
    for (const name of readdirSync(folder)) {
      const note = read(name);
      if (note && isRunning(note.pid)) continue;
      // It gets a second look, since its receipt may be waiting in a socket.
      gone.add(name);
      if (!goneBefore.has(name)) continue;
      remove(join(folder, name));
      if (note) onLost(withFailure(note.receipt));
    }
  }

  // A server that was killed has left its notes.
  remove(folder);
  const timer = setInterval(() => {
    try {
      sweep();
    } catch {
      // The folder was deleted, and comes back with the next build.
    }
  }, sweepMs).unref();
  return {
    open() {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return folder;
    },
    reported: (executionId) => remove(join(folder, `${executionId}.json`)),
    close() {
      clearInterval(timer);
      remove(folder);
    },
  };
}
