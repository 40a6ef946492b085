import type { ChildProcess } from 'node:child_process';
import { Duplex, type Readable, type Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
// Node's own cannot start the .cmd file that npm installs for a program on Windows.
import spawn from 'cross-spawn';
import { deferred } from '../async.ts';
import { Clock } from './clock.ts';
import { guardGroup, hasGroups, markedAs, signalGroup, stopGroup } from './groups.ts';
import type { ProcessResult } from './types.ts';

export interface ProcessOptions {
  readonly command: string;
  readonly args?: readonly string[];
  readonly cwd: string;
  /** The whole environment. The default is this process's. */
  readonly env?: NodeJS.ProcessEnv;
  /** How much of stdout, and of stderr, to keep. */
  readonly maxOutputBytes?: number;
  /** Opens a two-way pipe as the child's fd 3. */
  readonly channel?: boolean;
  /** Gets what is kept of the output, as it comes. */
  onOutput?(stream: 'stdout' | 'stderr', text: string): void;
  /** Kills a process that prints more than `maxOutputBytes`. */
  readonly stopsAtOverflow?: boolean;
  /** How long its children may keep its output open after it has exited. The default is to kill them at once. */
  readonly lingerMs?: number;
  /** Ends what it started in other groups too, even when it ends by itself. */
  readonly endsDaemons?: boolean;
}

export interface RunOptions {
  readonly stdin?: string;
  readonly timeoutMs: number;
  /** What `timeoutMs` is counted by. */
  readonly clock?: Clock;
  readonly signal?: AbortSignal;
}

export interface StartedProcess {
  readonly channel: Duplex | undefined;
  /** Resolves when the process is gone, or could not start. */
  readonly gone: Promise<void>;
  /** Gives the process its stdin and starts its clock. Rejects only when it could not start. */
  run(options: RunOptions): Promise<ProcessResult>;
  /** Kills the process and its group. The first reason given is the result's `ending`. */
  kill(ending: ProcessResult['ending']): void;
}

const defaultOutputBytes = 64 * 1024;
/** How long an aborted process has to tidy up, from SIGTERM to SIGKILL. */
const abortGraceMs = 1000;
/** How long to wait for pipes that a process outside the group still holds. */
const drainMs = 100;

let leaders = 0;

function spawnLeader(options: ProcessOptions): ChildProcess {
  const { command, args = [], cwd, env = process.env, channel, lingerMs, endsDaemons } = options;
  const id = String(++leaders);
  const leader = spawn(command, args, {
    cwd,
    env: { ...env, ...markedAs(id), AGENT_BUNDLE_AGENT_API_TOKEN: undefined },
    detached: hasGroups,
    windowsHide: true,
    stdio: channel ? ['pipe', 'pipe', 'pipe', 'pipe'] : 'pipe',
  });
  guardGroup(
    {
      pid: leader.pid,
      kill: (signal) => leader.kill(signal),
      once: (exit, listener) => leader.once(lingerMs ? 'close' : exit, listener),
    },
    id,
    { endsDaemons },
  );
  // A child may end without reading what it was sent. Its result says so; a broken pipe adds nothing.
  for (const pipe of leader.stdio ?? []) pipe?.on('error', () => {});
  return leader;
}

function whenClosed(child: ChildProcess, waitMs = drainMs): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    child.on('error', reject).once('close', () => resolve());
    child.once('exit', () => {
      const closePipes = (): void => {
        for (const pipe of child.stdio) pipe?.destroy();
      };
      // The extra turn reads what is already in the pipes, however late a busy loop fires the timer.
      const drain = setTimeout(() => setImmediate(closePipes), waitMs);
      child.once('close', () => clearTimeout(drain));
    });
  });
}

/** Keeps the first `maxBytes` of a stream, and drains the rest so that the writer never blocks. */
function captureOutput(
  stream: Readable | null,
  maxBytes: number,
  onText: (text: string) => void,
): { text: string; truncated: boolean } {
  const output = { text: '', truncated: false };
  const decoder = new StringDecoder();
  let room = maxBytes;
  stream?.on('data', (chunk: Buffer) => {
    if (chunk.length > room) output.truncated = true;
    const text = room > 0 ? decoder.write(chunk.subarray(0, room)) : '';
    output.text += text;
    if (text) onText(text);
    room = Math.max(0, room - chunk.length);
  });
  return output;
}

/** Starts a process in a group of its own, which ends with it. Its clock starts only with `run`. */
export function startProcess(options: ProcessOptions): StartedProcess {
  const { maxOutputBytes = defaultOutputBytes } = options;
  const child = spawnLeader(options);
  const stdout = captureOutput(child.stdout, maxOutputBytes, (text) => options.onOutput?.('stdout', text));
  const stderr = captureOutput(child.stderr, maxOutputBytes, (text) => options.onOutput?.('stderr', text));
  const channel = child.stdio?.[3];
  let ending: ProcessResult['ending'] | undefined;
  let exitedAt = 0;
  let hasRun = false;

  const finished = deferred();
  const printed = Promise.all(
    [child.stdout, child.stderr].map((pipe) => new Promise((resolve) => pipe?.once('close', resolve))),
  );
  child.once('exit', () => {
    ending ??= 'exited';
    exitedAt = performance.now();
  });
  const closed = whenClosed(child, options.lingerMs);
  for (const pipe of options.stopsAtOverflow ? [child.stdout, child.stderr] : []) {
    pipe?.on('data', () => {
      if (stdout.truncated || stderr.truncated) kill('overflow');
    });
  }

  function kill(reason: ProcessResult['ending']): void {
    ending ??= reason;
    // Finding descendants takes time, which a finished run and an unused warm process must not cost.
    (hasRun && ending !== 'finished' ? stopGroup : signalGroup)(child, 'SIGKILL');
    if (ending === 'finished') finished.resolve();
  }

  async function run({ stdin, timeoutMs, clock = new Clock(), signal }: RunOptions): Promise<ProcessResult> {
    hasRun = true;
    let grace: NodeJS.Timeout | undefined;
    const abort = (): void => {
      ending ??= 'aborted';
      stopGroup(child, 'SIGTERM');
      grace = setTimeout(kill, abortGraceMs, 'aborted');
    };
    let overran = false;
    const expire = (): void => {
      overran = ending === 'exited';
      kill('timeout');
    };
    const clearDeadline = clock.after(timeoutMs, expire);
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) kill('aborted');
    child.stdin?.end(stdin);
    try {
      // Finished work does not wait for the system to tear its process down.
      await Promise.race([closed, finished.promise.then(() => printed)]);
    } finally {
      clearDeadline();
      clearTimeout(grace);
      signal?.removeEventListener('abort', abort);
    }
    return {
      ending: ending ?? 'exited',
      exitCode: ending === 'finished' ? null : child.exitCode,
      signal: ending === 'finished' ? null : child.signalCode,
      stdout: stdout.text,
      stderr: stderr.text,
      truncated: stdout.truncated || stderr.truncated,
      ...(options.lingerMs && {
        pipes: {
          openAfterExitMs: performance.now() - exitedAt,
          leftOpen: overran || !child.stdout?.readableEnded || !child.stderr?.readableEnded,
          inputUnread: !child.stdin?.writableFinished,
        },
      }),
    };
  }

  return {
    channel: channel instanceof Duplex ? channel : undefined,
    gone: closed.catch(() => {}),
    run,
    kill,
  };
}

/** A process that is talked to for as long as it lives. Its caller reads and bounds the output. */
export interface PipedProcess {
  readonly stdin: Writable | null;
  readonly stdout: Readable | null;
  readonly stderr: Readable | null;
  /** Resolves when it is gone and its output is read. Rejects when it could not start. */
  readonly ended: Promise<Pick<ProcessResult, 'exitCode' | 'signal'>>;
  /** Closes its stdin. If it stays, its group gets SIGTERM, and then SIGKILL. */
  stop(): void;
  /** The same, with SIGTERM at once. */
  kill(): void;
}

export function startPipedProcess(options: ProcessOptions): PipedProcess {
  const child = spawnLeader(options);
  const closed = whenClosed(child);
  function stopAfter(patienceMs: number): void {
    child.stdin?.end();
    const timers = [
      setTimeout(stopGroup, patienceMs, child, 'SIGTERM'),
      setTimeout(stopGroup, patienceMs + abortGraceMs, child, 'SIGKILL'),
    ];
    const clear = (): void => timers.forEach(clearTimeout);
    closed.then(clear, clear);
  }
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    stderr: child.stderr,
    ended: closed.then(() => ({ exitCode: child.exitCode, signal: child.signalCode })),
    stop: () => stopAfter(abortGraceMs),
    kill: () => stopAfter(0),
  };
}

export async function runProcess(options: ProcessOptions & RunOptions): Promise<ProcessResult> {
  return startProcess(options).run(options);
}
