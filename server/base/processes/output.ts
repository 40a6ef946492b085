import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

export interface CapturedOutput {
  text: string;
  truncated: boolean;
}

/** Keeps the first `maxBytes` of a stream, and drains the rest so that the writer never blocks. */
export function captureOutput(stream: Readable | null, maxBytes: number): CapturedOutput {
  const output: CapturedOutput = { text: '', truncated: false };
  const decoder = new StringDecoder();
  let room = maxBytes;
  stream?.on('data', (chunk: Buffer) => {
    if (chunk.length > room) output.truncated = true;
    if (room > 0) output.text += decoder.write(chunk.subarray(0, room));
    room = Math.max(0, room - chunk.length);
  });
  return output;
}
