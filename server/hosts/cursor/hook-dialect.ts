import { type HookDialect, matchedOn } from '../contract/hooks.ts';

// Documented, not observed. The documentation names no shell and no default timeout, so those are assumed.

export const cursorHookDialect: HookDialect = {
  grouped: false,
  bareInlineEvents: true,
  defaultType: 'command',
  types: ['command', 'prompt'],
  keys: ['failClosed', 'loop_limit'],
  usesUserShell: false,
  substitutesInCommand: false,
  variables: {
    root: ['CURSOR_PLUGIN_ROOT'],
    data: [],
    project: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
    session: [],
    envFile: {},
  },
  stdinEnding: '',
  waitsForOutput: true,
  timeoutSeconds: 60,
  eventTimeoutSeconds: {},
  matchedFields: {
    ...matchedOn('tool_name', 'preToolUse', 'postToolUse', 'postToolUseFailure'),
    ...matchedOn('command', 'beforeShellExecution', 'afterShellExecution'),
    ...matchedOn('subagent_type', 'subagentStart', 'subagentStop'),
  },
  inlineFlags: false,
  aliases: {},
};
