import { sizeText } from '../../base/limits.ts';

// Node's stdio streams take longer to load than a hook takes to run. These are bound before stdout is diverted.
const { closeSync, openSync, readSync, writeSync } = process.getBuiltinModule('node:fs');

/** Hosts set no limit of their own. This is half of the longest string that Node can make. */
const maxEnvelopeBytes = 256 * 1024 * 1024;

/** A host may hand over a pipe that does not block. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const code: unknown = Reflect.get(Object(error), 'code');
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function readEnvelope(): unknown {
  let buffer = Buffer.allocUnsafe(64 * 1024);
  let length = 0;
  for (;;) {
    // Past the limit it reads on and keeps nothing, since a host that cannot finish writing ignores the answer.
    const offset = length > maxEnvelopeBytes ? 0 : length;
    if (offset === buffer.length)
      buffer = Buffer.concat([buffer], Math.min(4 * offset, maxEnvelopeBytes + 1));
    const read = whenReady(() => readSync(0, buffer, offset, buffer.length - offset, null));
    if (read === 0) break;
    length += read;
  }
  if (length > maxEnvelopeBytes) throw new Error(`It is larger than ${sizeText(maxEnvelopeBytes)}. (AB4315)`);
  return JSON.parse(buffer.toString('utf8', 0, length).replace(/^\uFEFF/, ''));
}

export function writeAll(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; )
    written += whenReady(() => writeSync(descriptor, bytes, written));
}

/**
 * Fixes what the host gets from this process, as `process.exit` would, but lets it live on. Timers that a
 * handler left behind then get to run, and can no longer print, crash or choose the exit code.
 */
export function sealOutcome(exitCode: number): void {
  process.exitCode = exitCode;
  process.emit('exit', exitCode);
  const sealed = process.exitCode;
  process.removeAllListeners('exit');
  process.on('exit', () => {
    process.exitCode = sealed;
  });
  process.on('uncaughtException', () => {});
  for (const descriptor of [1, 2]) {
    try {
      closeSync(descriptor);
      // It takes the lowest free number, which is the one just closed.
      openSync(process.platform === 'win32' ? '\\\\.\\nul' : '/dev/null', 'w');
    } catch {
      // The handler closed it itself.
    }
  }
}
