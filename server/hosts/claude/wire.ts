import type { NativeEvent, Wire } from '../contract/wire.ts';
import { blockOrContext, encodePermission, sharedEvents } from '../shared/events.ts';
import { sharedHooks } from './shared-hooks.ts';

export const optionPrefix = 'CLAUDE_PLUGIN_OPTION_';

function blockedByExit(name: string): NativeEvent {
  return { name, powers: ['deny'], encode: ({ reason }) => ({ stderr: reason, exitCode: 2 }) };
}

export const wire: Wire = {
  id: 'claude',
  label: 'Claude Code',
  caller: {
    clientName: /^claude([- ]code)?$/i,
    toolUseKey: 'claudecode/toolUseId',
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    workspaceVariable: 'CLAUDE_PROJECT_DIR',
    rootVariable: 'CLAUDE_PLUGIN_ROOT',
    results: {
      besideValue: ['image', 'audio', 'resource', 'resource_link'],
      replacesError: false,
    },
  },
  revision: '2.1.358',
  rootVariable: 'CLAUDE_PLUGIN_ROOT',
  savedOptions: { prefix: optionPrefix, command: '/plugin configure' },
  events: {
    ...sharedEvents,
    'session/end': { name: 'SessionEnd', maxTimeoutMs: 1500 },
    'tool/before': {
      name: 'PreToolUse',
      powers: ['deny', 'allow', 'ask', 'additionalContext', 'updatedInput'],
      contextWithDeny: true,
      encode: encodePermission,
    },
    'tool/failure': blockOrContext('PostToolUseFailure', 'additionalContext'),
    'stop/failure': { name: 'StopFailure' },
    'agent/idle': blockedByExit('TeammateIdle'),
    'compact/before': blockOrContext('PreCompact', 'deny'),
    'permission/denied': { name: 'PermissionDenied' },
    'file/change': { name: 'FileChanged' },
    'config/change': blockOrContext('ConfigChange', 'deny'),
    'task/create': blockedByExit('TaskCreated'),
    'task/complete': { name: 'TaskCompleted' },
    'model-switch/before': {
      name: 'PreModelSwitch',
      powers: ['deny', 'allow', 'ask'],
      encode: encodePermission,
    },
    'model-switch/after': { name: 'PostModelSwitch' },
  },
  sources: { turnId: ['prompt_id'] },
  selectors: {
    shell: ['Bash', 'PowerShell', 'Monitor'],
    'file.read': ['Read', 'Grep', 'Glob', 'LSP'],
    'file.write': ['Write', 'Edit', 'NotebookEdit'],
    mcp: ['mcp__*', 'ListMcpResourcesTool', 'ReadMcpResourceTool', 'ReadMcpResourceDirTool'],
    agent: ['Agent', 'Workflow'],
  },
  guardKeys: { onFailure: 'block' },
  sharedHooks,
  matchesNames: true,
};
