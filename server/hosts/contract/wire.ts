import type { EventDecision, EventFamily, JsonObject } from '../../../generated/types.ts';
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

export interface HostEvents {
  /** The release whose behaviour the table describes. */
  readonly revision: string;
  /** The variable in which the host gives a hook the plugin's folder. */
  readonly rootVariable: string;
  readonly events: { readonly [Family in EventFamily]?: NativeEvent };
  readonly sources: FieldSources;
  /** The tool names behind each selector that the host has. A final `*` stands for any ending. */
  readonly selectors: Readonly<Record<string, readonly string[]>>;
  /** Tools that the model calls and that no hook sees under that name, each with what to select instead. */
  readonly unhooked?: Readonly<Record<string, string>>;
  /** The keys that have the host refuse the action when a hook is killed or never answers. */
  readonly guardKeys?: JsonObject;
  /** Whether a matcher of the form `A|B` matches whole names. If not, it is a regular expression. */
  readonly matchesNames: boolean;
}
