import { type ChildProcess, spawn } from 'node:child_process';
import { Socket } from 'node:net';

/** Windows has no process groups. There, libuv's job object ends the children with their parent. */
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
  reaper ??= startReaper();
  reaper.stdin?.write(`${[...live].join(' ')}\n`);
}

interface Leader {
  readonly pid?: number | undefined;
  kill(signal: NodeJS.Signals): unknown;
  once(event: 'exit', listener: () => void): unknown;
}

export function signalGroup(leader: Leader, signal: NodeJS.Signals): void {
  if (leader.pid === undefined) return;
  try {
    if (!hasGroups) leader.kill(signal);
    else if (live.has(leader.pid)) process.kill(-leader.pid, signal);
  } catch {
    // The group is already empty.
  }
}

/** Makes sure that nothing in the leader's group outlives either the leader or this process. */
export function guardGroup(leader: Leader): void {
  const { pid } = leader;
  if (!hasGroups || pid === undefined) return;
  live.add(pid);
  tellReaper();
  leader.once('exit', () => {
    signalGroup(leader, 'SIGKILL');
    live.delete(pid);
    tellReaper();
  });
}
