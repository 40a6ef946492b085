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
}

export const callers: readonly Caller[] = [
  {
    host: 'claude',
    clientName: /^claude([- ]code)?$/i,
    toolUseKey: 'claudecode/toolUseId',
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    workspaceVariable: 'CLAUDE_PROJECT_DIR',
  },
  {
    host: 'codex',
    clientName: /^codex/i,
    toolUseKey: 'callId',
    sessionKey: 'sessionId',
    threadKey: 'threadId',
  },
  { host: 'cursor', clientName: /^cursor/i },
];
