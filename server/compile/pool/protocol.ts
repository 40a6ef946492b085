import type { ChildRoot } from '../../base/processes/types.ts';

/** The pool and its children exchange lines of JSON on this descriptor, so stdout stays the plugin's. */
export const channelFd = 3;

export const maxMessageBytes: number = 32 * 1024 * 1024;

export type Order =
  | ({ readonly type: 'preload' } & ChildRoot)
  | {
      readonly type: 'run';
      readonly root: string;
      readonly task: string;
      readonly input: unknown;
      readonly cwd: string;
      readonly env: Readonly<Record<string, string>>;
    };

export type Report<Message> =
  { readonly type: 'started' | 'finished' } | { readonly type: 'message'; readonly message: Message };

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
