import type { Target } from '../../generated/types.ts';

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
}

export const callers: readonly Caller[] = [
  {
    host: 'claude',
    clientName: /^claude([- ]code)?$/i,
    toolUseKey: 'claudecode/toolUseId',
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    workspaceVariable: 'CLAUDE_PROJECT_DIR',
    rootVariable: 'CLAUDE_PLUGIN_ROOT',
  },
  {
    host: 'codex',
    clientName: /^codex/i,
    toolUseKey: 'callId',
    sessionKey: 'sessionId',
    threadKey: 'threadId',
    turnKey: 'x-codex-turn-metadata',
    startsInPlugin: true,
  },
  { host: 'cursor', clientName: /^cursor/i },
];
