import type { JsonObject, NativeHook, Verdict } from '../../../generated/types.ts';
import type { HookFileRules } from './hook-file.ts';

/** How one host reads, selects and starts the handlers of a hooks file, and what it makes of their output. */
export interface HookRules {
  readonly envelopes: EnvelopeTable;
  readonly verdicts: VerdictTable;
  readonly file: HookFileRules;
  /** How events may stand in a manifest's `hooks`: right under it, or with a second `hooks` around them. */
  readonly inlineForms: readonly ('bare' | 'wrapped')[];
  /** Whether handlers of one plugin that have the same command and `if` start once for an event. The last counts. */
  readonly runsDuplicatesOnce: boolean;
  /** The text that the model is given for a long one. */
  readonly cuts: {
    /** `limit` is the handler's own, in tokens. */
    context(text: string, limit?: number): string;
    reason(text: string, nativeEvent: string, tool?: unknown): string;
    /** What `context` does, to follow the host's name. */
    readonly contextRule?: string;
  };
  /** The type of a handler that names none. Without this, such a handler is not loaded. */
  readonly defaultType?: string;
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
  /** What the hook's stdin, stdout and stderr are. Absent when that is not known. */
  readonly streams?: 'pipes' | 'sockets';
  /** What follows the envelope on stdin. */
  readonly stdinEnding: string;
  /** Whether the host goes on waiting when the hook has exited and its output is still open. */
  readonly waitsForOutput: boolean;
  /** How long the host lets a handler run, whatever the handler asks for. */
  timeoutSeconds(hook: Pick<NativeHook, 'nativeEvent' | 'timeoutSeconds' | 'background'>): number;
  /** By event, the envelope's field that a matcher is held against. Other events ignore their matchers. */
  readonly matchedFields: Readonly<Record<string, string>>;
  /** By event, the word that a matcher is held against, where that never changes. */
  readonly matchedWords?: Readonly<Record<string, string>>;
  /** A matcher of this form lists whole names. Any other is a regular expression, which may match anywhere. */
  readonly nameList?: RegExp;
  readMatcher(matcher: string): MatcherReading;
  /** The other names under which a matcher finds a tool. */
  readonly aliases: Readonly<Record<string, readonly string[]>>;
}

/** With neither, the matcher has syntax that only the host can judge. */
export interface MatcherReading {
  readonly pattern?: RegExp;
  /** Why the host refuses it. */
  readonly fault?: string;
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
  readonly userMessage?: Field;
  readonly updatedInput?: Field;
  readonly replacedResult?: Field;
  /** Whether it holds only for the call of an MCP tool. */
  readonly needsMcpCall?: boolean;
  /** Whether its block is no decision of the hook's, so that exit code 2 still gives the reason. */
  readonly isImplied?: boolean;
}

export interface EventRules {
  /** What exit code 2 does. Without this it is one more failure. */
  readonly exitTwo?: 'blocks' | 'blocks-with-stderr' | 'replaces-result';
  /** What a failure does when the handler asks to fail closed. Without this, the host goes on all the same. */
  readonly failsClosed?: 'block' | 'end-turn';
  /** Whether exit code 2, which does nothing here, is no such failure. */
  readonly excusesExitTwo?: boolean;
  /** Whether a handler that asks to fail closed loses its output by an exit code other than 0 and 2, where a failure stops nothing. */
  readonly dropsFailedOutput?: boolean;
  /** Whether exit code 2 blocks even with an answer for another event. */
  readonly blocksDespiteForeign?: boolean;
  /** Whether output that the host cannot parse blocks, even when the handler does not ask for that. */
  readonly blocksOnBadOutput?: boolean;
  /** Whether the first hook to decide settles the event. If not, the strongest answer does. */
  readonly firstDecides?: boolean;
  /** Whether the model is given the reason of each hook that blocks. If not, it is given one. */
  readonly joinsReasons?: boolean;
  readonly plainTextIsContext?: boolean;
  /** Whether output that is not JSON counts as a failure. Otherwise it is context, or is discarded. */
  readonly refusesPlainText?: boolean;
  /** The fields that the host parses. A value that fails its test spoils the whole output. */
  readonly fields?: Conditions;
  /** Well-formed answers that make the host drop the whole output, and count the hook as failed. */
  readonly unsupported?: readonly Conditions[];
  /** Whether a turn that a hook ends goes on until the call is done. */
  readonly endsAfterCall?: boolean;
  /** Rules that come first once any hook of the event has blocked. */
  readonly onceBlocked?: readonly Rule[];
  /** Strongest first: the first rule to give an effect or a value keeps it. */
  readonly rules: readonly Rule[];
}

/** By key, what a tool's input and its result must hold. */
export interface ToolShapes {
  readonly input?: Conditions;
  readonly result?: Conditions;
}

export interface VerdictTable {
  /** The host's own tools whose shapes are known. Absent when it is not known to hold an answer to them. */
  readonly tools?: Readonly<Record<string, ToolShapes>>;
  /** Whether reasons and context are taken as the hooks finish. If not, they are taken in the order of the file. */
  readonly mergesAsFinished: boolean;
  /** Whether a hook goes to the background by printing `{"async":true}`. Any hook there makes its stderr context by exit code 2. */
  readonly readsAsyncLine?: boolean;
  /** Whether a hook that asks to fail closed has failed when it prints nothing. */
  readonly silenceFailsClosed?: boolean;
  /** What the model is told of a hook that failed closed, where that is not the failure itself. */
  failureReason?(nativeEvent: string): string;
  readonly events: Readonly<Record<string, EventRules>>;
  /** For the events that `events` does not name. */
  readonly otherEvents: EventRules;
  /** Fields that are honoured, but that only the user notices. */
  readonly quietFields: readonly Field[];
  readonly readsOutputOfFailedHook: boolean;
  readonly unknownFieldSpoilsOutput: boolean;
  /** Whether `null` in this field counts as no value. */
  nullIsAbsent(field: Field, isKnown: boolean): boolean;
  readonly skipsByteOrderMark: boolean;
  /** Output that matches is taken for JSON, and is an error if it does not parse. */
  readonly looksLikeJson: RegExp;
  /** The names that `hookEventName` may hold besides that of the event that fired. */
  readonly otherEventNames: readonly string[];
  /**
   * The events whose own part of an output it parses under any event. It then drops such a foreign part, and the
   * rest too unless that has `"decision": "block"`.
   */
  readonly foreignParts?: readonly string[];
}

/** An event's own fields for each example, by name. The first example is the default. */
export type Examples = Readonly<Record<string, JsonObject>>;

export interface EnvelopeTable {
  /** The fields of every envelope but `hook_event_name`. */
  readonly common: JsonObject;
  readonly events: Readonly<Record<string, Examples>>;
}
