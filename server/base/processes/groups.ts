import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { distPath } from '../files/package.ts';
import { endDescendants, findDescendants, markVariable } from './descendants.ts';

/** Windows has no process groups. There, libuv's job object ends only our own children with us. */
export const hasGroups: boolean = process.platform !== 'win32';

// Each line lists the live groups. The pipe closes when this process dies, even by SIGKILL.
const reaperScript = `while read -r line; do live=$line; done
for group in $live; do kill -s STOP -- "-$group"; done
"$@" $live
for group in $live; do kill -s KILL -- "-$group"; done`;

const ownMark = `${randomBytes(8).toString('hex')}/`;

interface Guarded {
  readonly mark: string;
  /** Set when the leader's descendants are to end with it. It holds those that were found at that time. */
  doomed?: number[];
}

const live = new Map<number, Guarded>();
let reaper: ChildProcess | undefined;

/** An orderly exit leaves the daemons of runs that have ended, as a host does. One may be the user's editor. */
function dismissReaper(): void {
  if (live.size === 0) reaper?.kill('SIGKILL');
}

/** Starts a shell script that outlives this process, and learns of its death when its stdin closes. */
function startWatchdog(script: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  const watchdog = spawn('/bin/sh', ['-c', script, ...args], {
    cwd: '/',
    // The empty mark keeps an agent-bundle which started this one from killing it.
    env: { ...env, [markVariable]: '' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).unref();
  if (watchdog.stdin instanceof Socket) watchdog.stdin.on('error', () => {}).unref();
  return watchdog;
}

function startReaper(): ChildProcess {
  const started = startWatchdog(reaperScript, ['sh', process.execPath, distPath('reaper.js'), ownMark]);
  const forget = (): void => {
    if (reaper === started) reaper = undefined;
  };
  started.on('error', forget).on('exit', forget).stdin?.on('error', forget);
  process.off('exit', dismissReaper).on('exit', dismissReaper);
  return started;
}

function tellReaper(): void {
  if (!hasGroups) return;
  reaper ??= startReaper();
  reaper.stdin?.write(`${[...live.keys()].join(' ')}\n`);
}

/** What to add to the environment of the leader that `guardGroup` will know by this id. */
export function markedAs(id: string): Record<string, string> {
  // The reaper looks only among processes that are younger than itself.
  if (!reaper) tellReaper();
  return { [markVariable]: `${process.env[markVariable] ?? ''}${ownMark}${id};` };
}

interface Leader {
  readonly pid?: number | undefined;
  kill(signal: NodeJS.Signals): unknown;
  once(event: 'exit', listener: () => void): unknown;
}

/** On Windows the leader may be a mere cmd.exe, whose end would leave the program running. */
function endTree(leader: Leader, pid: number): void {
  // By its full path, since Windows would look in the working directory first.
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  execFile(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, (error) => {
    if (error && live.has(pid)) leader.kill('SIGKILL');
  });
}

export function signalGroup(leader: Leader, signal: NodeJS.Signals): void {
  if (leader.pid === undefined || !live.has(leader.pid)) return;
  try {
    if (hasGroups) process.kill(-leader.pid, signal);
    else endTree(leader, leader.pid);
  } catch {
    // The group is already empty.
  }
}

/** Signals the group. Once the leader has ended, so does all that it started, in whatever group. */
export function stopGroup(leader: Leader, signal: NodeJS.Signals): void {
  const { pid = 0 } = leader;
  const guarded = live.get(pid);
  if (guarded && hasGroups) guarded.doomed = findDescendants(guarded.mark, [pid, ...(guarded.doomed ?? [])]);
  signalGroup(leader, signal);
}

/**
 * Makes sure that nothing in the leader's group outlives it, and nothing that it started outlives a kill of this process.
 * Unless `endsDaemons` is set, a leader that ends by itself may leave a daemon, as it would in a host.
 */
export function guardGroup(leader: Leader, id: string, { endsDaemons = false } = {}): void {
  const { pid } = leader;
  if (pid === undefined) return;
  const guarded: Guarded = { mark: `${ownMark}${id};`, doomed: endsDaemons ? [] : undefined };
  live.set(pid, guarded);
  tellReaper();
  leader.once('exit', () => {
    if (hasGroups && guarded.doomed) endDescendants(guarded.mark, [pid, ...guarded.doomed]);
    if (hasGroups) signalGroup(leader, 'SIGKILL');
    live.delete(pid);
    tellReaper();
  });
}

// The second pass takes what a dying child wrote meanwhile.
const sweeperScript = 'read -r _ || { rm -rf -- "$0"; sleep 1; chmod -R u+rwX -- "$0"; rm -rf -- "$0"; }';

/** Removes a folder if this process dies, even by SIGKILL, before it calls the returned function. */
export function guardFolder(folder: string): () => void {
  if (!hasGroups) return () => {};
  const sweeper = startWatchdog(sweeperScript, [folder], { PATH: process.env.PATH });
  return () => void sweeper.stdin?.end('\n');
}
