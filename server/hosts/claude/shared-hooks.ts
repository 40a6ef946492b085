import type { JsonObject } from '../../../generated/types.ts';
import { fields, tryParseJson } from '../../base/json.ts';
import type { SharedHookRules } from '../contract/wire.ts';

/** The fields that are no text in an envelope. */
const jsonFields =
  /^(tool_input|effort|context_window|mcp_server|permission_suggestions|background_tasks|session_crons|duration_ms|is_interrupt|stop_hook_active)$/;

/** Of the events that ask for them. */
const alwaysSent = /^(prompt|error|tool_response|compact_summary)$/;

/** An MCP tool's response is a list of content, or else a text, which may itself be JSON. */
function responseOf(text: string, tool: unknown): unknown {
  const value = tryParseJson(text);
  const isContent = Array.isArray(value) && value.every((each) => 'type' in fields(each));
  return value && typeof value === 'object' && (isContent || !String(tool).startsWith('mcp__'))
    ? value
    : text;
}

export const sharedHooks: SharedHookRules = {
  // It has no connection to a server as a session starts or ends.
  events: [
    'prompt/submit',
    'tool/before',
    'permission/request',
    'tool/after',
    'tool/failure',
    'stop',
    'agent/start',
    'agent/stop',
    'compact/before',
    'compact/after',
  ],
  takesAbsentFields: true,
  server: (plugin, server) => `plugin:${plugin}:${server}`,
  // Each field comes as a text, and one that is absent as an empty one.
  envelopeOf(input) {
    const envelope: JsonObject = {};
    for (const [key, text] of Object.entries(input)) {
      const isSent = key === 'agent_type' ? input.agent_id : alwaysSent.test(key);
      if (typeof text !== 'string' || (text === '' && !isSent)) continue;
      if (key === 'tool_response') envelope[key] = responseOf(text, input.tool_name);
      else envelope[key] = jsonFields.test(key) ? tryParseJson(text) : text;
    }
    return envelope;
  },
};
