import type { Target } from '../../generated/types.ts';

/** What a host gives its model of a tool result that has `structuredContent`, which always replaces the text. */
export interface ResultRules {
  /** The types of content block that arrive beside the value. */
  readonly besideValue: readonly string[];
  /** Whether the value replaces the content of an error too. If not, the model gets the content alone. */
  readonly replacesError: boolean;
  /** About how many characters of any result arrive whole. */
  readonly maxLength: number;
}

/** How a host identifies itself and a call over MCP. Keys are those of the call's `_meta`. */
interface Caller {
  readonly host: Exclude<Target, 'portable'>;
  readonly clientName: RegExp;
  readonly toolUseKey?: string;
  readonly sessionKey?: string;
  /** A thread other than the session's own is a subagent. */
  readonly threadKey?: string;
  readonly sessionVariable?: string;
  readonly workspaceVariable?: string;
  readonly rootVariable?: string;
  /** An object that describes the turn, with the session as its `session_id`. */
  readonly turnKey?: string;
  /** Whether a server starts in the plugin's folder, and not in the user's project. */
  readonly startsInPlugin?: boolean;
  /** Absent where that has not been observed. */
  readonly results?: ResultRules;
}

export const callers: readonly Caller[] = [
  {
    host: 'claude',
    clientName: /^claude([- ]code)?$/i,
    toolUseKey: 'claudecode/toolUseId',
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    workspaceVariable: 'CLAUDE_PROJECT_DIR',
    rootVariable: 'CLAUDE_PLUGIN_ROOT',
    results: {
      besideValue: ['image', 'audio', 'resource', 'resource_link'],
      replacesError: false,
      maxLength: 50_000,
    },
  },
  {
    host: 'codex',
    clientName: /^codex/i,
    toolUseKey: 'callId',
    sessionKey: 'sessionId',
    threadKey: 'threadId',
    turnKey: 'x-codex-turn-metadata',
    startsInPlugin: true,
    results: { besideValue: [], replacesError: true, maxLength: 48_000 },
  },
  { host: 'cursor', clientName: /^cursor/i },
];

export function callerNamed(name = ''): Caller | undefined {
  return callers.find(({ clientName }) => clientName.test(name));
}
