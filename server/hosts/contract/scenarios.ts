import type { FixtureFiles, JsonObject, RunEvent, ScriptedAnswers } from '../../../generated/types.ts';
import type { Environment } from './install.ts';
import type { Call } from './model.ts';
import type { Prompt, RunSpec } from './runs.ts';

/** What a command prints and exits with, when it must only seem to run. */
export interface StandIn {
  /** The default is the command that the host was about to run. */
  readonly output?: string;
  readonly exitCode?: number;
}

/** One thing that the user or the model does. */
export type Move =
  | { readonly prompt: Prompt }
  | { readonly say: string }
  | { readonly call: Call; readonly standIn?: StandIn; readonly answers?: ScriptedAnswers };

/** A conversation, with what the host needs for it. */
export interface Conversation extends Pick<RunSpec, 'args' | 'sessionParams'> {
  readonly moves: readonly Move[];
  readonly files?: FixtureFiles;
}

/** A conversation in which one move raises a hook's event. */
export interface Raising extends Conversation {
  /** The index of that move. The default is the last. */
  readonly at?: number;
}

/**
 * `refused` is any reason not to run a call, but that its tool or skill is unknown. `withheld` is `failed` or
 * `refused`, where a hook took away the output that tells which.
 */
export type CallEnding = 'ran' | 'failed' | 'refused' | 'withheld' | 'unoffered';

/** A tool call as a hook is told of it. */
export interface HookedCall {
  readonly tool: string;
  readonly input: JsonObject;
  /** Whether the host must ask the user about it. */
  readonly asks: boolean;
}

/** How the model makes such a call. */
export interface MadeCall extends Omit<Conversation, 'moves'> {
  readonly call: Call;
  /** The files that it would change. */
  readonly writes?: readonly string[];
  /** Calls that must come first. */
  readonly before?: readonly Call[];
  /** Calls that must follow, for its work to end within the turn. */
  readonly after?: readonly Call[];
}

/** An MCP server that is started in the place of the one that a fixture names. */
export interface StandInServer {
  readonly name: string;
  readonly tool: string;
  readonly command: string;
  readonly args: readonly string[];
}

/** The servers of a plugin that answer its shared hooks, and so must run beside a stand-in. */
export interface HookServers {
  readonly plugin: string;
  readonly names: readonly string[];
}

/** What scenarios and fixtures must know of a host, beyond the stage. */
export interface ScenarioRules {
  /**
   * Has the host run `script` before each of the model's commands, and none of a hook's. The script may exit, and
   * finds the command in `$command`. The files go in `folder`.
   */
  standInShell(folder: string, script: string): { files: FixtureFiles; env: Environment };
  /** From the events between a call and the model's next reply. */
  endingOf(events: readonly RunEvent[]): CallEnding;
  /** Its own commands that a scenario's prompt can give, without the slash. */
  readonly commands: readonly string[];
  /** What the model is sent when the user's command of this name was found. */
  commandMark(name: string): string;
  /** Undefined for a tool that the scripted model cannot use safely. MCP tools go to `serve`. */
  callOf(hooked: HookedCall): MadeCall | undefined;
  /** Undefined where the stand-in cannot take the call without putting one of `kept` out of use. */
  serve(server: StandInServer, hooked: HookedCall, kept: HookServers): MadeCall | undefined;
  /** Starts a subagent, and waits for it. */
  delegate(prompt: string, type?: string): MadeCall;
  /** The events that only this host has a way to raise, by name, or as `name:source` or `name:trigger`. */
  readonly raisings: Readonly<Record<string, Raising>>;
  /** The events whose hooks it runs without a word. */
  readonly untold: readonly string[];
}
