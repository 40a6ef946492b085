import { Transform } from 'node:stream';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { sizeText } from '../limits.ts';
import { createLineSplitter } from '../processes/line-splitter.ts';

/** Bytes in, lines of text out. split2 searches a long line anew for each chunk, which takes quadratic time. */
export function splitLines(maxBytes = Number.POSITIVE_INFINITY): Transform {
  const splitter = createLineSplitter();
  const tooLong = (): Error => new DiagnosticError('AB8030', `A line has more than ${sizeText(maxBytes)}.`);
  function take(chunk: Buffer): Error | undefined {
    for (const line of splitter.push(chunk)) {
      if (line.length > maxBytes) return tooLong();
      lines.push(line.toString().replace(/\r$/, ''));
    }
    return splitter.pendingBytes() > maxBytes ? tooLong() : undefined;
  }
  const lines: Transform = new Transform({
    readableObjectMode: true,
    transform: (chunk: Buffer, _encoding, done) => done(take(chunk)),
    flush: (done) => done(splitter.pendingBytes() > 0 ? take(Buffer.from('\n')) : undefined),
  });
  return lines;
}
