import { closeSync, read, readSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { createLineSplitter } from '../base/processes/line-splitter.ts';
import type { Task, TaskScope } from '../base/processes/types.ts';
import { describeTask } from '../compile/compiler/child/describe-task.ts';
import { isWorker, preload } from '../compile/pool/preload.ts';
import { channelFd, type Order, type Report } from '../compile/pool/protocol.ts';
import { probeTask } from '../invoke/check/probe-task.ts';
import { mcpTask } from '../invoke/invocations/surfaces/mcp-task.ts';

const tasks: Task<unknown, unknown>[] = [describeTask, mcpTask, probeTask];

// The plugin sees neither the pool's argument nor its flag, and so cannot hand them on to a fork.
const [link = ''] = process.argv.splice(2);
process.execArgv.length = 0;

// Node makes these on first use, which is better paid for while waiting.
const outputs = [process.stdout, process.stderr];
let linkedRoot: string | undefined;

/** Blocks until each order comes, and ends when the pool has gone. */
function* readOrders(): Generator<Order> {
  const splitter = createLineSplitter();
  for (;;) {
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const length = readSync(channelFd, chunk);
    if (length === 0) return;
    for (const line of splitter.push(chunk.subarray(0, length))) yield JSON.parse(line.toString());
  }
}

/** Does not block, since the plugin's code goes on meanwhile. The pool sends nothing else during a run. */
async function receive(): Promise<unknown> {
  const splitter = createLineSplitter();
  for (;;) {
    const { buffer, bytesRead } = await promisify(read)(channelFd, { buffer: Buffer.allocUnsafe(64 * 1024) });
    if (bytesRead === 0) process.exit();
    const [line] = splitter.push(buffer.subarray(0, bytesRead));
    if (line) return JSON.parse(line.toString()).reply;
  }
}

/** Blocks until the whole report is in the pipe. The first newline ends anything that a plugin left there. */
function report(value: Report<unknown>): void {
  writeFileSync(channelFd, `\n${JSON.stringify(value)}\n`);
}

function pointLinkAt(root: string): void {
  if (root === linkedRoot) return;
  if (linkedRoot !== undefined) unlinkSync(link);
  symlinkSync(root, link, 'junction');
  linkedRoot = root;
}

function url(path: string, sha256?: string): string {
  return pathToFileURL(join(link, path)).href + (isWorker(path) ? `?${sha256}` : '');
}

/** With both closed, the pool has all the output and need not wait for this process to end. */
async function closeOutputs(): Promise<void> {
  for (const output of outputs) {
    while (output.writableCorked > 0) output.uncork();
    if (output.writableLength > 0) await new Promise((resolve) => output.write('', resolve));
  }
  try {
    for (const { fd } of outputs) closeSync(fd);
  } catch {
    // The plugin closed one itself.
  }
}

async function run({ task: name, input, cwd, env }: Extract<Order, { type: 'run' }>): Promise<void> {
  const task = tasks.find((known) => known.name === name);
  if (!task) throw new Error(`The task ${name} is not in the child's list.`);
  const scope: TaskScope<unknown> = { url, receive, send: (message) => report({ type: 'message', message }) };
  process.chdir(cwd);
  Object.assign(process.env, env);
  report({ type: 'started' });
  await task.run(input, scope);
  await closeOutputs();
  report({ type: 'finished' });
}

// After a run, the next read blocks until the pool kills this process, so no leftover timer fires.
for (const order of readOrders()) {
  if (order.type === 'reply') continue;
  pointLinkAt(order.root);
  if (order.type === 'run') await run(order);
  else await preload(order.files, url);
}
process.exit();
