import type { JsonObject, Verdict } from '../../../generated/types.ts';

/** How one host reads, selects and starts the handlers of a hooks file, and what it makes of their output. */
export interface HookRules {
  readonly envelopes: EnvelopeTable;
  readonly verdicts: VerdictTable;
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

/** A field of a hook's output, written with dots: `hookSpecificOutput.permissionDecision`. */
export type Field = string;

export type Test = (value: unknown) => boolean;

export type Conditions = Readonly<Record<Field, Test>>;

/** When every condition holds, the host has this effect, and takes each value from the field named. */
export interface Rule {
  readonly when?: Conditions;
  readonly effect?: Verdict['effect'];
  readonly reason?: Field;
  readonly context?: Field;
  readonly updatedInput?: Field;
  readonly replacedResult?: Field;
}

export interface EventRules {
  /** What exit code 2 does. Without this it is one more failure. */
  readonly exitTwo?: 'blocks' | 'blocks-with-stderr' | 'replaces-result';
  readonly plainTextIsContext?: boolean;
  /** Whether output that is not JSON counts as a failure. Otherwise it is context, or is discarded. */
  readonly refusesPlainText?: boolean;
  /** The fields that the host parses. A value that fails its test spoils the whole output. */
  readonly fields?: Conditions;
  /** Well-formed answers that make the host drop the whole output, and count the hook as failed. */
  readonly unsupported?: readonly Conditions[];
  /** Strongest first: the first rule to give an effect or a value keeps it. */
  readonly rules: readonly Rule[];
}

export interface VerdictTable {
  readonly events: Readonly<Record<string, EventRules>>;
  /** For the events that `events` does not name. */
  readonly otherEvents: EventRules;
  /** Fields that are honoured, but that only the user notices. */
  readonly quietFields: readonly Field[];
  readonly readsOutputOfFailedHook: boolean;
  readonly unknownFieldSpoilsOutput: boolean;
  readonly nullIsAbsent: boolean;
  readonly skipsByteOrderMark: boolean;
  /** Output that matches is taken for JSON, and is an error if it does not parse. */
  readonly looksLikeJson: RegExp;
  /** The names that `hookEventName` may hold besides that of the event that fired. */
  readonly otherEventNames: readonly string[];
}

/** An event's own fields for each example, by name. The first example is the default. */
export type Examples = Readonly<Record<string, JsonObject>>;

export interface EnvelopeTable {
  /** The fields of every envelope but `hook_event_name`. */
  readonly common: JsonObject;
  readonly events: Readonly<Record<string, Examples>>;
}
