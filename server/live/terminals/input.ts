import { writeSync } from 'node:fs';
import type { IPty } from '@lydell/node-pty';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';
import { sizeText } from '../../base/limits.ts';

const maxWaitingBytes = 1024 * 1024;
const retryMs = 4;

/** What node-pty has on Unix beyond its declared types. */
interface UnixPty extends IPty {
  fd: number;
  on(event: 'close', listener: () => void): void;
}

const isUnix = (_pty: IPty): _pty is UnixPty => process.platform !== 'win32';

/**
 * Types into a terminal as fast as its host reads. node-pty's own `write` spins while the terminal's
 * buffer is full, so one paste into a busy host would stop the whole server.
 */
export function openInput(pty: IPty): (text: string) => void {
  if (!isUnix(pty)) return (text) => pty.write(text);
  const { fd } = pty;
  let waiting = Buffer.alloc(0);
  let retry: NodeJS.Timeout | undefined;
  let isOpen = true;
  // From here on the descriptor's number may belong to another file.
  pty.on('close', () => {
    isOpen = false;
  });

  function flush(): void {
    clearTimeout(retry);
    try {
      while (isOpen && waiting.length > 0) waiting = waiting.subarray(writeSync(fd, waiting));
    } catch (error) {
      if (fields(error).code === 'EAGAIN') {
        retry = setTimeout(flush, retryMs);
        return;
      }
    }
    waiting = Buffer.alloc(0);
  }

  return (text) => {
    if (waiting.length + Buffer.byteLength(text) > maxWaitingBytes) {
      const message = `The host has ${sizeText(maxWaitingBytes)} of input still to read. Wait, or terminate it.`;
      throw new DiagnosticError('AB8261', message, { status: 409 });
    }
    waiting = Buffer.concat([waiting, Buffer.from(text)]);
    flush();
  };
}
