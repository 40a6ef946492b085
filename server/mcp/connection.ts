import split from 'split2';
import type { McpExecutable } from '../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../diagnostics/diagnostic.ts';
import { startPipedProcess } from '../processes/runner.ts';
import { resolveServer } from '../runtime/mcp/launch.ts';
import { type Frame, maxFrameBytes, parseFrame } from './frames.ts';

export interface ConnectionOptions {
  readonly server: McpExecutable;
  /** The plugin's folder. The caller keeps its epoch leased until `ended` resolves. */
  readonly root: string;
  /** Where the server starts, unless its launch names a folder. */
  readonly cwd: string;
  /** The whole environment, before the launch adds its own. */
  readonly env: NodeJS.ProcessEnv;
  onFrame(frame: Frame): void;
  onStderr?(text: string): void;
  /** Gets a line of stdout that is no JSON-RPC message. The connection stays. */
  onNoise?(line: string): void;
}

export interface Connection {
  send(frame: Frame): void;
  /** Resolves when the process is gone, with how it went: "exited with code 1". */
  readonly ended: Promise<string>;
  /** Closes stdin, and ends a server that ignores that, with its group. */
  close(): Promise<void>;
}

/** Starts a stdio server of a manifest, and carries frames both ways without reading them. */
export function openConnection(options: ConnectionOptions): Connection {
  const { server, root, cwd, env, onFrame, onStderr, onNoise } = options;
  const start = resolveServer(server, root, env);
  if (start.transport !== 'stdio') {
    throw new DiagnosticError('AB8028', `The server "${server.name}" is reached over HTTP, not started.`);
  }
  const child = startPipedProcess({ ...start, cwd: start.cwd ?? cwd, env: { ...env, ...start.env } });
  let fault: string | undefined;
  child.stderr?.setEncoding('utf8').on('data', (text: string) => onStderr?.(text));
  child.stdout
    ?.pipe(split({ maxLength: maxFrameBytes }))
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
    async close() {
      child.stop();
      await ended;
    },
  };
}
