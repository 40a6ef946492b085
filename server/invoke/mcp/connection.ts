import { mkdirSync } from 'node:fs';
import type { McpExecutable } from '../../../generated/types.ts';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { type Connection, type Frame, maxFrameBytes, parseFrame } from '../../base/jsonrpc/frames.ts';
import { splitLines } from '../../base/jsonrpc/lines.ts';
import { startPipedProcess } from '../../base/processes/runner.ts';
import { type ProcessStart, resolveStart, type ServerPlace } from '../../plugin/servers/start.ts';
import { openRemote } from './remote.ts';

export interface ConnectionOptions extends ServerPlace {
  readonly server: McpExecutable;
  onFrame(frame: Frame): void;
  onStderr?(text: string): void;
  /** Gets a line of stdout that is no JSON-RPC message. The connection stays. */
  onNoise?(line: string): void;
}

function openProcess(start: ProcessStart, { onFrame, onStderr, onNoise }: ConnectionOptions): Connection {
  if (start.dataFolder) mkdirSync(start.dataFolder, { recursive: true });
  const child = startPipedProcess(start);
  let fault: string | undefined;
  child.stderr?.setEncoding('utf8').on('data', (text: string) => onStderr?.(text));
  child.stdout
    ?.pipe(splitLines(maxFrameBytes))
    .on('data', (line: string) => {
      const frame = parseFrame(line);
      if (frame) onFrame(frame);
      else if (line.trim() !== '') onNoise?.(line);
    })
    .on('error', () => {
      // The line may have been an answer, for which its caller would wait for ever.
      fault = `wrote a line of more than ${maxFrameBytes / 2 ** 20} MiB`;
      child.stop();
    });
  const ended = child.ended.then(
    ({ exitCode, signal }) => fault ?? (signal ? `was ended by ${signal}` : `exited with code ${exitCode}`),
    (error: unknown) => `could not start (${errorMessage(error)})`,
  );
  return {
    send: (frame) => void child.stdin?.write(`${JSON.stringify(frame)}\n`),
    ended,
    hangUp: () => void child.stdin?.end(),
    async close() {
      child.stop();
      await ended;
    },
  };
}

/** Starts or contacts a server of a manifest, and carries frames both ways. */
export function openConnection(options: ConnectionOptions): Connection {
  const start = resolveStart(options.server, options);
  return start.transport === 'stdio' ? openProcess(start, options) : openRemote(start, options.onFrame);
}
