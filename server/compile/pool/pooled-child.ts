import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readdir, rm, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { isRunning } from '../../base/files/lock.ts';
import { distPath, packageRoot } from '../../base/files/package.ts';
import { createLineSplitter } from '../../base/processes/line-splitter.ts';
import { type RunOptions, startProcess } from '../../base/processes/runner.ts';
import type { ChildRoot, ProcessResult, Task } from '../../base/processes/types.ts';
import { maxMessageBytes, type Order, type Report } from './protocol.ts';

export interface ChildJob<Input, Message> extends RunOptions {
  readonly root: ChildRoot;
  readonly task: Task<Input, Message>;
  readonly input: NoInfer<Input>;
  readonly cwd: string;
  /** Added to the child's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Plugin code can write to the channel too, so check a message before trusting its type. */
  onMessage(message: NoInfer<Message>, reply: (value: unknown) => void): void;
}

/** One single-use process that runs dist/child.js. */
export interface PooledChild {
  /** Resolves when the process and its link are gone. */
  readonly gone: Promise<void>;
  /** The digest of each file that it was told to import, by path. */
  readonly preloaded: ReadonlyMap<string, string>;
  preload(root: ChildRoot): void;
  /** `started` is false when the process ended before it took the job. */
  run<Input, Message>(job: ChildJob<Input, Message>): Promise<{ result: ProcessResult; started: boolean }>;
  kill(): void;
}

function parseReport<Message>(line: Buffer): Report<Message> | undefined {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

/** A name in the pool's directory that says which process it belongs to. */
export function ownPath(directory: string): string {
  return join(directory, `${process.pid}-${randomBytes(4).toString('hex')}`);
}

export function startChild(directory: string, env?: NodeJS.ProcessEnv): PooledChild {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const link = ownPath(directory);
  const child = startProcess({
    command: process.execPath,
    // Modules are then cached under the link's path, and stay loaded when it moves to another root.
    args: ['--preserve-symlinks', distPath('child.js'), link],
    cwd: packageRoot,
    env,
    channel: true,
  });
  const preloaded = new Map<string, string>();
  const order = (value: Order): void => void child.channel?.write(`${JSON.stringify(value)}\n`);

  return {
    gone: child.gone.then(() => unlink(link)).catch(() => {}),
    preloaded,
    kill: () => child.kill('aborted'),
    preload({ root, files }) {
      const added = files.filter(({ path, sha256 }) => preloaded.get(path) !== sha256);
      for (const { path, sha256 } of added) preloaded.set(path, sha256);
      if (added.length > 0) order({ type: 'preload', root, files: added });
    },
    async run<Input, Message>(job: ChildJob<Input, Message>) {
      const splitter = createLineSplitter();
      let started = false;
      let listening = true;
      let fault: { error: unknown } | undefined;
      const end = (ending: ProcessResult['ending']): void => {
        listening = false;
        child.kill(ending);
      };
      const receive = (line: Buffer): void => {
        if (line.length > maxMessageBytes) end('overflow');
        const report = listening && line.length > 0 ? parseReport<Message>(line) : undefined;
        if (report?.type === 'started') started = true;
        else if (report?.type === 'finished') end('finished');
        else if (report?.type === 'message')
          job.onMessage(report.message, (reply) => order({ type: 'reply', reply }));
      };
      child.channel?.on('data', (chunk: Buffer) => {
        if (!listening) return;
        try {
          splitter.push(chunk).forEach(receive);
          if (splitter.pendingBytes() > maxMessageBytes) end('overflow');
        } catch (error) {
          fault = { error };
          end('aborted');
        }
      });
      const { root, task, input, cwd, env = {} } = job;
      order({ type: 'run', root: root.root, task: task.name, input, cwd, env });
      const result = await child.run(job);
      if (fault) throw fault.error;
      return { result, started };
    },
  };
}

/** Removes what servers that were killed have left. Another live process may share the directory. */
export async function removeLeftovers(directory: string): Promise<void> {
  const names = await readdir(directory).catch(() => []);
  const stale = names.filter(
    (name) => /^\d+-[0-9a-f]{8}$/.test(name) && !isRunning(Number.parseInt(name, 10)),
  );
  await Promise.allSettled(stale.map((name) => rm(join(directory, name), { recursive: true })));
}
