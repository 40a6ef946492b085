import type { ArtifactFile } from '../../../generated/types.ts';

/** An artifact's folder, published or still being staged. */
export interface ChildRoot {
  readonly root: string;
  readonly files: readonly Pick<ArtifactFile, 'path' | 'sha256'>[];
}

/** What a task is given inside the child. */
export interface TaskScope<Message> {
  /** The URL to import a file of the artifact by. A server's worker is found loaded only with its digest. */
  url(path: string, sha256?: string): string;
  /** Returns once the parent can read the message, so that a later crash or hang cannot lose it. */
  send(message: Message): void;
  /** The parent's next reply to a message. One at a time. */
  receive(): Promise<unknown>;
}

/** Work for a pooled child. The child's entry lists each task, and the run ends when it resolves. */
export interface Task<Input, Message> {
  readonly name: string;
  run(input: Input, scope: TaskScope<Message>): Promise<void>;
}

export interface ProcessResult {
  /** Why the runner ended the process, or `exited` when it ended by itself. */
  readonly ending: 'exited' | 'finished' | 'timeout' | 'aborted' | 'overflow';
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly truncated: boolean;
  /** Known for a process that was given `lingerMs`. */
  readonly pipes?: {
    readonly openAfterExitMs: number;
    /** Whether a child still held the output when the wait ended. */
    readonly leftOpen: boolean;
    /** Whether some of the input could not be written. */
    readonly inputUnread: boolean;
  };
}
