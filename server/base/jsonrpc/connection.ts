import { errorMessage } from '../diagnostics/diagnostic.ts';
import { sizeText } from '../limits.ts';
import { type ProcessOptions, startPipedProcess } from '../processes/runner.ts';
import { type Frame, maxFrameBytes, parseFrame } from './frames.ts';
import { splitLines } from './lines.ts';

/** Carries frames to a server and back, and knows nothing of what they mean. */
export interface Connection {
  /** Rejects when this one frame could not be delivered. Aborting the signal drops an HTTP request's stream. */
  send(frame: Frame, options?: { readonly requestSignal?: AbortSignal }): Promise<void> | undefined;
  /** Resolves when the server is gone, with how it went: "exited with code 1". */
  readonly ended: Promise<string>;
  /** Over HTTP, each request names the agreed version in a header. */
  setProtocolVersion?(version: string): void;
  /** Says that nothing more will come, as a host does when it quits, and forces nothing. */
  hangUp?(): void;
  /** Hangs up, and ends a process that ignores that, with its group. */
  close(): Promise<void>;
}

export interface Listeners {
  onFrame(frame: Frame): void;
  onStderr?(text: string): void;
  /** Gets a line of stdout that is no JSON-RPC message. The connection stays. */
  onNoise?(line: string): void;
}

/** Starts a server that reads and writes one frame a line. */
export function connectProcess(
  start: ProcessOptions,
  { onFrame, onStderr, onNoise }: Listeners,
  parse: (line: string) => Frame | undefined = parseFrame,
): Connection {
  const child = startPipedProcess(start);
  let fault: string | undefined;
  child.stderr?.setEncoding('utf8').on('data', (text: string) => onStderr?.(text));
  child.stdout
    ?.pipe(splitLines(maxFrameBytes))
    .on('data', (line: string) => {
      const frame = parse(line);
      if (frame) onFrame(frame);
      else if (line.trim() !== '') onNoise?.(line);
    })
    .on('error', () => {
      // The line may have been an answer, for which its caller would wait for ever.
      fault = `wrote a line of more than ${sizeText(maxFrameBytes)}`;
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
