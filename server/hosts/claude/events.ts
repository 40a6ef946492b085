import type { HostEvents, NativeEvent } from '../event-types.ts';
import { blockOrContext, encodePermission, sharedEvents } from '../shared-events.ts';

function blockedByExit(name: string): NativeEvent {
  return { name, powers: ['deny'], encode: ({ reason }) => ({ stderr: reason, exitCode: 2 }) };
}

export const claudeEvents: HostEvents = {
  revision: '2.1.358',
  rootVariable: 'CLAUDE_PLUGIN_ROOT',
  events: {
    ...sharedEvents,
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
  selectors: { shell: ['Bash'], 'file.read': ['Read'], 'file.write': ['Write', 'Edit'], mcp: ['mcp__*'] },
  matchesNames: true,
};
