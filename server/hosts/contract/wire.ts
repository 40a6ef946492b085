import type { EventDecision, EventFamily, Host, JsonObject } from '../../../generated/types.ts';
import type { Power } from './families.ts';
import type { FieldSources } from './payload.ts';

/** What a wrapper prints and exits with. */
export interface HookOutput {
  readonly json?: JsonObject;
  readonly stderr?: string;
  /** The default is 0. */
  readonly exitCode?: number;
}

/** One family on one host. */
export interface NativeEvent {
  readonly name: string;
  /** What the host honours here. `encode` is given nothing else. */
  readonly powers?: readonly Power[];
  /** Whether context still reaches the model when the answer denies. */
  readonly contextWithDeny?: boolean;
  /** The longest that the host waits for a hook, whatever the hook asks for. */
  readonly maxTimeoutMs?: number;
  encode?(decision: EventDecision, name: string): HookOutput;
}

/** What an envelope has besides its event's own fields when a subagent raised it. */
export const subagentFields: readonly string[] = ['agent_id', 'agent_type'];

/** How a host runs a hook as a call of a tool on the plugin's server. */
export interface SharedHookRules {
  /** Those at which it was seen to. */
  readonly events: readonly EventFamily[];
  /** Whether a call may ask for a field that the envelope lacks. If not, that fails the hook. */
  readonly takesAbsentFields: boolean;
  /** The variables in which it gives the plugin's folder to a wrapper, and not to a server. */
  readonly rootVariables?: readonly string[];
  /** What its hooks call a plugin's server. */
  server(plugin: string, server: string): string;
  /** The envelope, from a call's arguments and its `_meta`. */
  envelopeOf(input: JsonObject, meta: JsonObject): JsonObject;
}

/** What a plugin must know of a host as it runs. It ships in every hook and server, so it imports no package. */
export interface Wire {
  readonly id: Host;
  /** What a sentence calls it. */
  readonly label: string;
  readonly caller: Caller;
  /** The release whose behaviour the table describes. */
  readonly revision: string;
  /** The variable in which the host gives a hook the plugin's folder. */
  readonly rootVariable: string;
  /** Present when the host asks its user for a plugin's `userConfig`, and keeps the values. */
  readonly savedOptions?: {
    /** Starts the variable in which a hook gets each. */
    readonly prefix: string;
    /** What the user types to set them. */
    readonly command: string;
  };
  readonly events: { readonly [Family in EventFamily]?: NativeEvent };
  readonly sources: FieldSources;
  /** The tool names behind each selector that the host has. A final `*` stands for any ending. */
  readonly selectors: Readonly<Record<string, readonly string[]>>;
  /** Tools that the model calls and that no hook sees under that name, each with what to select instead. */
  readonly unhooked?: Readonly<Record<string, string>>;
  /** The keys that have the host refuse the action when a hook is killed or never answers. */
  readonly guardKeys?: JsonObject;
  readonly sharedHooks?: SharedHookRules;
  /** Whether a matcher of the form `A|B` matches whole names. If not, it is a regular expression. */
  readonly matchesNames: boolean;
}

/** What a host gives its model of a tool result that has `structuredContent`, which always replaces the text. */
export interface ResultRules {
  /** The types of content block that arrive beside the value. */
  readonly besideValue: readonly string[];
  /** Whether the value replaces the content of an error too. If not, the model gets the content alone. */
  readonly replacesError: boolean;
}

/** How a host identifies itself and a call over MCP. Keys are those of the call's `_meta`. */
export interface Caller {
  readonly clientName: RegExp;
  readonly toolUseKey?: string;
  readonly sessionKey?: string;
  /** A thread other than the session's own is a subagent. */
  readonly threadKey?: string;
  readonly sessionVariable?: string;
  readonly workspaceVariable?: string;
  /** An object whose `field` is the workspace's file URL. A server gets it by declaring `key` as an experimental capability. */
  readonly workspaceMeta?: { readonly key: string; readonly field: string };
  readonly rootVariable?: string;
  /** An object that describes the turn, with the session as its `session_id`. */
  readonly turnKey?: string;
  /** Whether a server starts in the plugin's folder, and not in the user's project. */
  readonly startsInPlugin?: boolean;
  /** Whether a hook starts in the session's folder, while its event's `cwd` is the one that the model chose for a command. */
  readonly startsHooksInSession?: boolean;
  /** Absent where that has not been observed. */
  readonly results?: ResultRules;
}
