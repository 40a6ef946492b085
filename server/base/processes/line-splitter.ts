export interface LineSplitter {
  /** The lines that `chunk` completes. It must not be written to afterwards. */
  push(chunk: Buffer): Buffer[];
  pendingBytes(): number;
}

/** Synchronous, for the child's blocking reads, and linear in the length of a line. */
export function createLineSplitter(): LineSplitter {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  return {
    pendingBytes: () => pendingBytes,
    push(chunk) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end = chunk.indexOf('\n'); end !== -1; end = chunk.indexOf('\n', start)) {
        lines.push(Buffer.concat([...pending, chunk.subarray(start, end)]));
        pending = [];
        pendingBytes = 0;
        start = end + 1;
      }
      pending.push(chunk.subarray(start));
      pendingBytes += chunk.length - start;
      return lines;
    },
  };
}
