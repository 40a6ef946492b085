import type { EnvelopeTable, Examples } from '../contract/hooks.ts';
import { eachOf, project, prompt, sessionId, stops, turnId, withFields } from '../shared/envelope-table.ts';

const transcripts = '/home/user/.codex/sessions/2026/01/15/rollout-2026-01-15T09-30-00';
const model = 'gpt-5.5';
const turn = { turn_id: turnId, model };
const step = { ...turn, permission_mode: 'default' };
const call = { ...step, tool_use_id: 'call_1' };
const subagent = { agent_id: 'c47a90e3-61d8-4b2f-a5c9-08e3f7b1d264', agent_type: 'default' };
const modelRequest = {
  ...turn,
  kind: 'sampling',
  request_id: '9d2b6f48-e517-40ac-b3d0-54c1a8e97f26',
  attempt_number: 1,
  thread_id: sessionId,
};

const guardedTools: Examples = {
  shell: { tool_name: 'Bash', tool_input: { command: 'git status --short' } },
  'file-write': {
    tool_name: 'apply_patch',
    tool_input: { command: '*** Begin Patch\n*** Add File: README.md\n+one\n*** End Patch\n' },
    tool_target_is_remote: false,
  },
  mcp: { tool_name: 'mcp__notes__search', tool_input: { text: 'release' } },
};
const tools: Examples = {
  ...guardedTools,
  agent: { tool_name: 'spawn_agent', tool_input: { message: prompt } },
};

const responses: Examples = {
  shell: { tool_response: ' M README.md\n' },
  'file-write': { tool_response: 'Exit code: 0\nWall time: 0.1 seconds\nOutput:\nA README.md\n' },
  mcp: { tool_response: { content: [{ type: 'text', text: 'No notes match.' }] } },
  agent: { tool_response: JSON.stringify({ agent_id: subagent.agent_id, nickname: 'Scout' }) },
};

export const envelopes: EnvelopeTable = {
  common: { session_id: sessionId, transcript_path: `${transcripts}-${sessionId}.jsonl`, cwd: project },
  events: {
    SessionStart: eachOf('source', ['startup', 'resume', 'clear', 'compact'], {
      model,
      permission_mode: 'default',
    }),
    SessionEnd: eachOf('reason', ['other']),
    UserPromptSubmit: { default: { ...step, prompt } },
    PreToolUse: withFields(tools, call),
    PermissionRequest: withFields(guardedTools, step),
    PostToolUse: withFields(tools, call, responses),
    Stop: stops(step),
    SubagentStart: { default: { ...step, ...subagent } },
    SubagentStop: stops({
      ...step,
      ...subagent,
      agent_transcript_path: `${transcripts}-${subagent.agent_id}.jsonl`,
    }),
    PreCompact: eachOf('trigger', ['manual', 'auto'], turn),
    PostCompact: eachOf('trigger', ['manual', 'auto'], turn),
    Interrupt: { default: step },
    PreModelRequest: { default: modelRequest },
    PostModelRequest: {
      default: {
        ...modelRequest,
        status: 'completed',
        error: null,
        token_usage: {
          input_tokens: 100,
          cached_input_tokens: 0,
          cache_write_input_tokens: 0,
          output_tokens: 20,
          reasoning_output_tokens: 0,
          total_tokens: 120,
        },
        response_id: 'resp_1',
      },
    },
  },
};
