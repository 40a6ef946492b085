// Both hosts start commands in sessions of their own, which no signal to a group reaches, and an orphan loses its
// parent too. What it keeps is its environment, so each process that we start gets a mark there.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const markVariable = 'AGENT_BUNDLE_STARTED_BY';

interface Listed {
  readonly pid: number;
  /** The ids of its parent, its group and, where known, its session. */
  readonly ties: readonly number[];
  readonly marks: string | undefined;
}

const marksPattern = new RegExp(`(?:^|[\\0 ])${markVariable}=([^\\0\\s]*)`);
const marksIn = (environment: string): string | undefined => marksPattern.exec(environment)?.[1];

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It has ended, or is another user's.
    return '';
  }
}

/** The fields are those of proc_pid_stat(5), after the name, which may hold anything. */
function statOf(pid: string): { ties: number[]; startedAt: number } {
  const fields = readProc(pid, 'stat').replace(/.*\) /s, '').split(' ').map(Number);
  return { ties: fields.slice(1, 4), startedAt: fields[19] ?? -1 };
}

/** A process that is older than `elder` cannot be ours, so its environment is not opened. */
function listFromProc(elder: number): Listed[] {
  const since = statOf(String(elder)).startedAt;
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const { ties, startedAt } = statOf(name);
      return startedAt < since ? [] : { pid: Number(name), ties, marks: marksIn(readProc(name, 'environ')) };
    });
}

function listFromPs(): Listed[] {
  const args = ['-xEww', '-o', 'pid=,ppid=,pgid=,command='];
  const lines = execFileSync('/bin/ps', args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });
  return [...lines.matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)/gm)].map(([, pid, parent, group, rest = '']) => ({
    pid: Number(pid),
    ties: [Number(parent), Number(group)],
    marks: marksIn(rest),
  }));
}

function listProcesses(elder: number): Listed[] {
  try {
    return process.platform === 'linux' ? listFromProc(elder) : listFromPs();
  } catch {
    // The system lists none, which leaves the signal to the group.
    return [];
  }
}

/** Each process that has the mark, and each without any that is tied to such a one or to one of `roots`. */
export function findDescendants(
  mark: string,
  roots: readonly number[],
  elder: number = process.pid,
): number[] {
  const listed = listProcesses(elder);
  const unmarked = listed.filter(({ marks }) => marks === undefined);
  const found = new Set([
    ...roots,
    ...listed.flatMap(({ pid, marks }) => (marks?.includes(mark) ? pid : [])),
  ]);
  for (const known of found) for (const { pid, ties } of unmarked) if (ties.includes(known)) found.add(pid);
  return listed.map(({ pid }) => pid).filter((pid) => found.has(pid));
}

function trySignal(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Stops them all before it kills any, so that none can start another or lose its parent meanwhile. */
export function endDescendants(mark: string, roots: readonly number[], elder?: number): void {
  const stopped = new Set<number>();
  for (let before = -1; stopped.size > before; ) {
    before = stopped.size;
    for (const pid of findDescendants(mark, [...roots, ...stopped], elder)) {
      if (trySignal(pid, 'SIGSTOP')) stopped.add(pid);
    }
  }
  for (const pid of stopped) trySignal(pid, 'SIGKILL');
}
