// Node's stdio streams take longer to load than a plain hook takes to run. These are bound before stdout is diverted.
const { readSync, writeSync } = process.getBuiltinModule('node:fs');

const maxEnvelopeBytes = 1024 * 1024;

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
  const buffer = Buffer.allocUnsafe(maxEnvelopeBytes + 1);
  let length = 0;
  for (;;) {
    const read = whenReady(() => readSync(0, buffer, length, buffer.length - length, null));
    if (read === 0) return JSON.parse(buffer.toString('utf8', 0, length).replace(/^\uFEFF/, ''));
    length += read;
    if (length > maxEnvelopeBytes) throw new Error('It is larger than 1 MiB. (AB4315)');
  }
}

export function writeAll(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; )
    written += whenReady(() => writeSync(descriptor, bytes, written));
}
