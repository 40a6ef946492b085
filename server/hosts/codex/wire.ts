import type { Wire } from '../contract/wire.ts';
import { encodePermission, sharedEvents } from '../shared/events.ts';
import { sharedHooks } from './shared-hooks.ts';

export const wire: Wire = {
  id: 'codex',
  label: 'Codex',
  caller: {
    clientName: /^codex/i,
    toolUseKey: 'callId',
    sessionKey: 'sessionId',
    threadKey: 'threadId',
    turnKey: 'x-codex-turn-metadata',
    // Only a tool's or a hook's call has it. Codex has no roots, and the turn's metadata names only git repositories.
    workspaceMeta: { key: 'codex/sandbox-state-meta', field: 'sandboxCwd' },
    startsInPlugin: true,
    startsHooksInSession: true,
    results: { besideValue: [], replacesError: true },
  },
  revision: '0.177.3',
  rootVariable: 'PLUGIN_ROOT',
  events: {
    ...sharedEvents,
    'session/end': { name: 'SessionEnd', maxTimeoutMs: 3000 },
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
  // Codex reads files through its shell, so `file.read` would guard nothing.
  selectors: {
    shell: ['Bash'],
    'file.write': ['Write', 'Edit', 'apply_patch'],
    mcp: ['mcp__*', 'list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
    // For newer models, Codex joins the tool's namespace to its name.
    agent: ['spawn_agent', 'collaborationspawn_agent'],
  },
  unhooked: { exec_command: 'shell', write_stdin: 'shell' },
  guardKeys: { onFailure: 'block' },
  sharedHooks,
  matchesNames: true,
};
