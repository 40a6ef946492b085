/** How one host reads, selects and starts the handlers of a hooks file. */
export interface HookDialect {
  /** Whether an event holds groups of `{matcher, hooks}`. If not, it holds the handlers themselves. */
  readonly grouped: boolean;
  /** Whether events may stand right under a manifest's `hooks`, without a second `hooks` around them. */
  readonly bareInlineEvents: boolean;
  /** The type of a handler that names none. Without this, such a handler is not loaded. */
  readonly defaultType?: string;
  /** The handler types that the host runs. */
  readonly types: readonly string[];
  /** The optional keys of a handler that the host honours. */
  readonly keys: readonly string[];
  /** Whether commands go to the user's own shell. If not, they go to /bin/sh. */
  readonly usesUserShell: boolean;
  /** Whether the host writes its variables into `${NAME}` before the shell sees the command. */
  readonly substitutesInCommand: boolean;
  readonly variables: {
    readonly root: readonly string[];
    readonly data: readonly string[];
    readonly project: readonly string[];
    readonly session: readonly string[];
    /** By event, the variable that names a file to which the hook may append `export` lines. */
    readonly envFile: Readonly<Record<string, string>>;
  };
  /** Starts the variable of each option that the user has set. Absent when the host has no `userConfig`. */
  readonly optionPrefix?: string;
  /** What the hook's stdin, stdout and stderr are. Absent when that is not known. */
  readonly streams?: 'pipes' | 'sockets';
  /** What follows the envelope on stdin. */
  readonly stdinEnding: string;
  /** Whether the host goes on waiting when the hook has exited and its output is still open. */
  readonly waitsForOutput: boolean;
  readonly timeoutSeconds: number;
  readonly eventTimeoutSeconds: Readonly<Record<string, number>>;
  /** By event, the envelope's field that a matcher is held against. Other events ignore their matchers. */
  readonly matchedFields: Readonly<Record<string, string>>;
  /** A matcher of this form lists whole names. Any other is a regular expression, which may match anywhere. */
  readonly nameList?: RegExp;
  /** Whether a regular expression may start with `(?i)`. */
  readonly inlineFlags: boolean;
  /** The other names under which a matcher finds a tool. */
  readonly aliases: Readonly<Record<string, readonly string[]>>;
}

export function matchedOn(field: string, ...events: string[]): Record<string, string> {
  return Object.fromEntries(events.map((event) => [event, field]));
}
