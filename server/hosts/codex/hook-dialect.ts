import { type HookDialect, matchedOn } from '../contract/hooks.ts';

export const codexHookDialect: HookDialect = {
  grouped: true,
  bareInlineEvents: false,
  types: ['command', 'mcp_tool'],
  keys: ['async', 'commandWindows', 'onFailure'],
  usesUserShell: true,
  substitutesInCommand: true,
  variables: {
    root: ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
    data: ['PLUGIN_DATA', 'CLAUDE_PLUGIN_DATA'],
    project: [],
    session: [],
    envFile: {},
  },
  streams: 'pipes',
  stdinEnding: '',
  waitsForOutput: true,
  timeoutSeconds: 600,
  eventTimeoutSeconds: { SessionEnd: 1, Interrupt: 1 },
  matchedFields: {
    ...matchedOn('tool_name', 'PreToolUse', 'PostToolUse', 'PermissionRequest'),
    ...matchedOn('trigger', 'PreCompact', 'PostCompact'),
    ...matchedOn('agent_type', 'SubagentStart', 'SubagentStop'),
    SessionStart: 'source',
    SessionEnd: 'reason',
  },
  nameList: /^[\w|]+$/,
  inlineFlags: true,
  aliases: { apply_patch: ['Write', 'Edit'], spawn_agent: ['Agent'] },
};
