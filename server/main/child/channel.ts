import { readSync, writeFileSync } from 'node:fs';
import { createLineSplitter } from '../../base/processes/line-splitter.ts';
import { channelFd, type Order, type Report } from '../../compile/pool/protocol.ts';

const readBytes = 64 * 1024;

/** Blocks until each order comes, and ends when the pool has gone. */
export function* readOrders(): Generator<Order> {
  const splitter = createLineSplitter();
  for (;;) {
    const chunk = Buffer.allocUnsafe(readBytes);
    const length = readSync(channelFd, chunk);
    if (length === 0) return;
    for (const line of splitter.push(chunk.subarray(0, length))) yield JSON.parse(line.toString());
  }
}

/** Blocks until the whole report is in the pipe. The first newline ends anything that a plugin left there. */
export function report(value: Report<unknown>): void {
  writeFileSync(channelFd, `\n${JSON.stringify(value)}\n`);
}
