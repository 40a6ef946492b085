import type { HostEvents } from '../event-types.ts';
import { encodePermission, sharedEvents } from '../shared-events.ts';

export const codexEvents: HostEvents = {
  revision: '0.177.3',
  rootVariable: 'PLUGIN_ROOT',
  events: {
    ...sharedEvents,
    'tool/before': {
      name: 'PreToolUse',
      powers: ['deny', 'additionalContext', 'updatedInput'],
      contextWithDeny: true,
      // Codex takes a new input only beside "allow", which grants nothing there: approval is still needed.
      encode: (decision, name) =>
        encodePermission(decision.updatedInput ? { ...decision, outcome: 'allow' } : decision, name),
    },
    'compact/before': { name: 'PreCompact' },
  },
  sources: {},
  selectors: { shell: ['Bash'], 'file.write': ['Write', 'Edit', 'apply_patch'], mcp: ['mcp__*'] },
  matchesNames: true,
};
