import { spawn } from 'node:child_process';
import { fstatSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, onPipes } from '../../../plugin/hooks/launch.ts';

const maxKeptBytes = 1024 * 1024;
/** How long output that is still open is read after the hook's exit, where the host does not wait for it. */
const heldOutputMs = 100;
const stopSignals = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

interface RelayOptions extends Command {
  readonly env: NodeJS.ProcessEnv;
  readonly input: Buffer;
  /** Whether to go on while a child of the hook holds its output open. */
  readonly waitsForOutput: boolean;
}

export interface Relayed {
  readonly exitCode: number | null;
  /** What ended the hook, or what the host stopped it with. */
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Passes a stream on byte for byte. The function that it returns gives the start of it. */
function passOn(from: Readable, to: Writable): () => string {
  const kept: Buffer[] = [];
  let bytes = 0;
  from.on('data', (chunk: Buffer) => {
    if (bytes < maxKeptBytes) kept.push(chunk);
    bytes += chunk.length;
    // No backpressure, so that a slow host cannot keep output unread past the hook's exit.
    to.write(chunk);
  });
  to.on('error', () => from.destroy());
  return () => Buffer.concat(kept).toString();
}

/**
 * Runs a hook on this process's output. It does not use the process runner, since the hook must stay in the
 * host's process group, and what it leaves running is its own affair.
 */
export async function relay({ env, input, waitsForOutput, ...start }: RelayOptions): Promise<Relayed> {
  const { command, args } = waitsForOutput && fstatSync(0).isFIFO() ? onPipes(start) : start;
  const child = spawn(command, args, { env });
  // A hook need not read its input.
  child.stdin.on('error', () => {}).end(input);
  const stdout = passOn(child.stdout, process.stdout);
  const stderr = passOn(child.stderr, process.stderr);
  const ending = await new Promise<Pick<Relayed, 'exitCode' | 'signal'>>((resolve) => {
    child.once(waitsForOutput ? 'close' : 'exit', (exitCode, signal) => resolve({ exitCode, signal }));
    child.once('error', ({ message }) => {
      process.stderr.write(`${message}\n`);
      resolve({ exitCode: 127, signal: null });
    });
    for (const signal of stopSignals) {
      process.once(signal, () => {
        child.kill(signal);
        resolve({ exitCode: null, signal });
      });
    }
  });
  // The exit can be seen before the last of the output.
  await Promise.race([
    Promise.allSettled([finished(child.stdout), finished(child.stderr)]),
    delay(heldOutputMs),
  ]);
  for (const signal of stopSignals) process.removeAllListeners(signal);
  return { ...ending, stdout: stdout(), stderr: stderr() };
}
