import type { EventDecision, JsonObject } from '../../../generated/types.ts';
import type { HookOutput, NativeEvent, Wire } from '../contract/wire.ts';

/** Without `hookEventName`, a host ignores all of `hookSpecificOutput`. */
function specific(hookEventName: string, output: JsonObject): HookOutput {
  return { json: { hookSpecificOutput: { hookEventName, ...output } } };
}

export function encodePermission({ outcome, reason, ...rest }: EventDecision, name: string): HookOutput {
  const decided = outcome !== 'continue' && { permissionDecision: outcome, permissionDecisionReason: reason };
  return specific(name, { ...decided, ...rest });
}

function encodeBlockOrContext(
  { outcome, reason, additionalContext }: EventDecision,
  name: string,
): HookOutput {
  return outcome === 'deny' ? { json: { decision: 'block', reason } } : specific(name, { additionalContext });
}

export function blockOrContext(name: string, ...powers: ('deny' | 'additionalContext')[]): NativeEvent {
  return { name, powers, encode: encodeBlockOrContext };
}

/** The events that Claude Code and Codex spell and answer alike. */
export const sharedEvents: Wire['events'] = {
  'session/start': blockOrContext('SessionStart', 'additionalContext'),
  'prompt/submit': blockOrContext('UserPromptSubmit', 'deny', 'additionalContext'),
  'tool/after': blockOrContext('PostToolUse', 'additionalContext'),
  stop: blockOrContext('Stop', 'deny'),
  'agent/start': blockOrContext('SubagentStart', 'additionalContext'),
  'agent/stop': blockOrContext('SubagentStop', 'deny'),
  'compact/after': { name: 'PostCompact' },
  'permission/request': {
    name: 'PermissionRequest',
    powers: ['deny', 'allow'],
    encode: ({ outcome, reason }, name) =>
      specific(name, { decision: { behavior: outcome, ...(outcome === 'deny' && { message: reason }) } }),
  },
};
