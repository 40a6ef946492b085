import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { join } from 'node:path';

/** Windows has no process groups. There, libuv's job object ends only our own children with us. */
export const hasGroups: boolean = process.platform !== 'win32';

// Each line lists the live groups. The pipe closes when this process dies, even by SIGKILL.
const reaperScript = `while read -r line; do live=$line; done
for group in $live; do kill -s KILL -- "-$group"; done`;

const live = new Set<number>();
let reaper: ChildProcess | undefined;

function startReaper(): ChildProcess {
  const started = spawn('/bin/sh', ['-c', reaperScript], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const forget = (): void => {
    if (reaper === started) reaper = undefined;
  };
  started.on('error', forget).on('exit', forget).unref();
  if (started.stdin instanceof Socket) started.stdin.on('error', forget).unref();
  return started;
}

function tellReaper(): void {
  if (!hasGroups) return;
  reaper ??= startReaper();
  reaper.stdin?.write(`${[...live].join(' ')}\n`);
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

/** Makes sure that nothing in the leader's group outlives either the leader or this process. */
export function guardGroup(leader: Leader): void {
  const { pid } = leader;
  if (pid === undefined) return;
  live.add(pid);
  tellReaper();
  leader.once('exit', () => {
    if (hasGroups) signalGroup(leader, 'SIGKILL');
    live.delete(pid);
    tellReaper();
  });
}

// The second pass takes what a dying child wrote meanwhile.
const sweeperScript = 'read -r _ || { rm -rf -- "$0"; sleep 1; rm -rf -- "$0"; }';

/** Removes a folder if this process dies, even by SIGKILL, before it calls the returned function. */
export function guardFolder(folder: string): () => void {
  if (!hasGroups) return () => {};
  const sweeper = spawn('/bin/sh', ['-c', sweeperScript, folder], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  sweeper.on('error', () => {}).unref();
  if (sweeper.stdin instanceof Socket) sweeper.stdin.on('error', () => {}).unref();
  return () => void sweeper.stdin?.end('\n');
}
