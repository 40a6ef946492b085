import type { EnvelopeTable, Examples } from '../contract/hooks.ts';
import {
  answer,
  eachOf,
  project,
  prompt,
  sessionId,
  stops,
  turnId,
  withFields,
} from '../shared/envelope-table.ts';

const transcripts = '/home/user/.claude/projects/-home-user-project';
const file = `${project}/README.md`;
const turn = { prompt_id: turnId };
const mode = { ...turn, permission_mode: 'default' };
const modelName = 'claude-opus-5-6';
const model = {
  effort: { level: 'medium' },
  model: modelName,
  context_window: { context_window_size: 1_000_000 },
};
const step = { ...mode, ...model };
const call = { ...step, tool_use_id: 'toolu_1' };
const finishedCall = { ...call, duration_ms: 20 };
const subagent = { agent_id: 'a3f19c07d52e8b641', agent_type: 'general-purpose' };
const idle = { background_tasks: [], session_crons: [] };
const task = {
  ...turn,
  task_id: '1',
  task_subject: 'Update the README',
  task_description: 'Describe the flag.',
};
const elicitation = { ...turn, mcp_server_name: 'plugin:notes:notes', mode: 'form' };
const modelSwitch = { ...turn, from_model: modelName, to_model: 'claude-opus-5' };

const shell = { tool_name: 'Bash', tool_input: { command: 'git status --short' } };
const tools: Examples = {
  shell,
  'file-read': { tool_name: 'Read', tool_input: { file_path: file } },
  'file-write': { tool_name: 'Write', tool_input: { file_path: file, content: 'one\n' } },
  'file-edit': {
    tool_name: 'Edit',
    tool_input: { file_path: file, old_string: 'one', new_string: 'two', replace_all: false },
  },
  mcp: {
    tool_name: 'mcp__plugin_notes_notes__search',
    tool_input: { text: 'release' },
    mcp_server: { name: 'plugin:notes:notes', source: 'plugin' },
  },
  agent: {
    tool_name: 'Agent',
    tool_input: {
      description: 'Summarise',
      prompt,
      subagent_type: subagent.agent_type,
      run_in_background: false,
    },
  },
};

const changed = { filePath: file, structuredPatch: [], userModified: false };
const responses: Examples = {
  shell: {
    tool_response: {
      stdout: ' M README.md',
      stderr: '',
      interrupted: false,
      isImage: false,
      noOutputExpected: false,
    },
  },
  'file-read': {
    tool_response: {
      type: 'text',
      file: { filePath: file, content: 'one\n', numLines: 2, startLine: 1, totalLines: 2 },
    },
  },
  'file-write': { tool_response: { ...changed, type: 'create', content: 'one\n', originalFile: null } },
  'file-edit': {
    tool_response: {
      ...changed,
      oldString: 'one',
      newString: 'two',
      originalFile: 'one\n',
      replaceAll: false,
    },
  },
  mcp: { tool_response: [{ type: 'text', text: 'No notes match.' }] },
  agent: {
    tool_response: {
      status: 'completed',
      prompt,
      agentId: subagent.agent_id,
      content: [{ type: 'text', text: answer }],
    },
  },
};

export const envelopes: EnvelopeTable = {
  common: { session_id: sessionId, transcript_path: `${transcripts}/${sessionId}.jsonl`, cwd: project },
  events: {
    SessionStart: withFields(
      eachOf('source', ['startup', 'resume', 'clear', 'compact']),
      {},
      {
        resume: {
          seconds_since_last_response: 60,
          context_tokens: 1200,
          prompt_cache_likely_expired: false,
          estimated_cache_write_usd: 0.006,
        },
        compact: { ...turn, model: modelName },
      },
    ),
    SessionEnd: eachOf('reason', ['other', 'clear', 'prompt_input_exit'], turn),
    UserPromptSubmit: { default: { ...mode, prompt } },
    UserPromptExpansion: {
      default: {
        ...mode,
        expansion_type: 'slash_command',
        command_name: 'notes:find',
        command_args: 'release',
        command_source: 'plugin',
        prompt: '/notes:find release',
      },
    },
    PreToolUse: withFields(tools, call),
    PermissionRequest: withFields(tools, { ...step, permission_suggestions: [] }),
    PostToolUse: withFields(tools, finishedCall, responses),
    PostToolUseFailure: withFields(
      tools,
      { ...finishedCall, error: 'The tool failed.', is_interrupt: false },
      {
        shell: { error: 'Exit code 128\nfatal: not a git repository' },
      },
    ),
    PostToolBatch: {
      default: {
        ...step,
        tool_calls: [{ ...shell, tool_use_id: call.tool_use_id, tool_response: ' M README.md' }],
      },
    },
    Stop: stops({ ...step, ...idle }),
    StopFailure: {
      default: { ...turn, ...model, error: 'unknown', last_assistant_message: 'API Error: 400' },
    },
    SubagentStart: { default: { ...turn, ...subagent } },
    SubagentStop: stops({
      ...step,
      ...subagent,
      ...idle,
      agent_transcript_path: `${transcripts}/${sessionId}/subagents/agent-${subagent.agent_id}.jsonl`,
    }),
    PreCompact: eachOf('trigger', ['manual', 'auto'], { ...turn, custom_instructions: null }),
    PostCompact: eachOf('trigger', ['manual', 'auto'], { ...turn, compact_summary: answer }),
    Setup: eachOf('trigger', ['init']),
    Notification: {
      default: { ...turn, message: 'The request was cancelled.', notification_type: 'elicitation_response' },
    },
    InstructionsLoaded: {
      default: { file_path: `${project}/CLAUDE.md`, memory_type: 'Project', load_reason: 'session_start' },
    },
    TaskCreated: { default: task },
    TaskCompleted: { default: task },
    Elicitation: {
      default: {
        ...elicitation,
        message: 'Which title?',
        requested_schema: { type: 'object', properties: { title: { type: 'string' } } },
      },
    },
    ElicitationResult: { default: { ...elicitation, action: 'cancel' } },

    // Claude Code accepts hooks for these, but no envelope of theirs has been recorded.
    PermissionDenied: withFields(tools, { ...call, reason: 'The call was denied.' }),
    FileChanged: { default: { file_path: file, event: 'change' } },
    ConfigChange: { default: { source: 'project_settings', file_path: `${project}/.claude/settings.json` } },
    TeammateIdle: { default: { ...mode, teammate_name: 'reviewer', team_name: 'release' } },
    PreModelSwitch: { default: modelSwitch },
    PostModelSwitch: { default: modelSwitch },
    CwdChanged: { default: { old_cwd: project, new_cwd: project } },
    DirectoryAdded: { default: { directory: project } },
    WorktreeCreate: { default: { name: 'release' } },
    WorktreeRemove: { default: { worktree_path: `${project}/.claude/worktrees/release` } },
    MessageDisplay: { default: { ...turn, delta: answer } },
    Interrupt: { default: turn },
  },
};
