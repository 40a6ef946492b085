import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';

/** The whole lines of a growing file from a byte offset. A negative one counts from the end, and gives the last line. */
export function readLines(path: string, offset: number): { lines: string[]; end: number } {
  if (!existsSync(path)) return { lines: [], end: 0 };
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const start = offset < 0 ? Math.max(0, size + offset) : offset;
    const bytes = Buffer.alloc(Math.max(0, size - start));
    readSync(file, bytes, { position: start });
    const whole = bytes.lastIndexOf('\n') + 1;
    const lines = bytes.toString('utf8', 0, whole).split('\n').slice(0, -1);
    return { lines: offset < 0 ? lines.slice(-1) : lines, end: start + whole };
  } finally {
    closeSync(file);
  }
}
