import { textOf } from '../../base/json.ts';
import type { SharedHookRules } from '../contract/wire.ts';

/** The first line of a subagent's transcript names its role, before the long text of its instructions. */
function roleIn(transcript: unknown): string | undefined {
  const { closeSync, openSync, readSync } = process.getBuiltinModule('node:fs');
  try {
    const start = Buffer.alloc(16 * 1024);
    const file = openSync(String(transcript), 'r');
    const length = readSync(file, start);
    closeSync(file);
    const [, role] = /"agent_role":(null|"(?:[^"\\]|\\.)*")/.exec(start.toString('utf8', 0, length)) ?? [];
    return role && (textOf(JSON.parse(role)) ?? 'default');
  } catch {
    // A thread need not have a transcript.
    return undefined;
  }
}

export const sharedHooks: SharedHookRules = {
  events: [
    'session/start',
    'prompt/submit',
    'tool/before',
    'permission/request',
    'tool/after',
    'stop',
    'agent/start',
    'agent/stop',
    'compact/before',
    'compact/after',
  ],
  takesAbsentFields: false,
  rootVariables: ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
  server: (_plugin, server) => server,
  // Only a subagent's events have its id and type, so a call cannot ask for those.
  envelopeOf(input, { threadId }) {
    if (!threadId || threadId === input.session_id || 'agent_id' in input) return input;
    return { ...input, agent_id: threadId, agent_type: roleIn(input.transcript_path) };
  },
};
