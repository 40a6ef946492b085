import type { Conditions, EventRules, HookRules, Rule, VerdictTable } from '../contract/hooks.ts';
import { matchedOn } from '../shared/plugin.ts';
import {
  additionalContext,
  addsContext,
  allowsRequest,
  blocks,
  commonFields,
  contextFields,
  denies,
  deniesRequest,
  endsTurn,
  oneOf,
  permission,
  permissionFields,
  permissionReason,
  request,
  requestFields,
  specific,
  text,
  updatedInput,
  updatedMcpOutput,
  words,
} from '../shared/verdict-fields.ts';
import { envelopes } from './envelopes.ts';

const fields: Conditions = {
  ...commonFields,
  ...contextFields,
  decision: oneOf('approve', 'block'),
  reason: text,
};

const permissionRules: readonly Rule[] = [
  denies,
  blocks,
  { when: { [permission]: oneOf('ask') }, effect: 'ask', reason: permissionReason },
  { when: { [permission]: oneOf('allow') }, effect: 'allow', reason: permissionReason },
  { when: { decision: oneOf('approve') }, effect: 'allow', reason: 'reason' },
];

const stoppable: EventRules = { exitTwo: 'blocks', fields, rules: [endsTurn, blocks] };
const stoppableWithContext: EventRules = { ...stoppable, rules: [endsTurn, blocks, addsContext] };
/** Context alone keeps the turn going, as a block does. */
const stop: EventRules = {
  ...stoppable,
  rules: [endsTurn, blocks, { when: { [additionalContext]: words }, effect: 'block' }, addsContext],
};
const byExitCode: EventRules = { exitTwo: 'blocks', fields, rules: [endsTurn] };
const contextOnly: EventRules = { fields, rules: [addsContext] };

const verdicts: VerdictTable = {
  readsOutputOfFailedHook: true,
  unknownFieldSpoilsOutput: false,
  nullIsAbsent: false,
  skipsByteOrderMark: true,
  looksLikeJson: /^\{.*\}$/s,
  otherEventNames: [],
  quietFields: ['systemMessage', 'suppressOutput'],
  otherEvents: { fields, rules: [] },
  events: {
    SessionStart: { ...contextOnly, plainTextIsContext: true },
    UserPromptSubmit: { ...stoppableWithContext, plainTextIsContext: true },
    PreToolUse: {
      exitTwo: 'blocks',
      fields: { ...fields, ...permissionFields },
      rules: [endsTurn, ...permissionRules, { updatedInput }, addsContext],
    },
    PermissionRequest: {
      fields: { ...fields, ...requestFields },
      rules: [deniesRequest, { ...allowsRequest, updatedInput: `${request}.updatedInput` }],
    },
    PostToolUse: {
      ...stoppable,
      rules: [
        endsTurn,
        blocks,
        { replacedResult: `${specific}.updatedToolOutput` },
        { replacedResult: updatedMcpOutput },
        addsContext,
      ],
    },
    PostToolUseFailure: { ...stoppable, rules: [blocks, addsContext] },
    Stop: stop,

    // Documented, not observed.
    PostToolBatch: stoppableWithContext,
    UserPromptExpansion: { ...stoppableWithContext, plainTextIsContext: true },
    Setup: contextOnly,
    SubagentStart: contextOnly,
    SubagentStop: stop,
    PreCompact: stoppable,
    ConfigChange: stoppable,
    TaskCreated: stoppable,
    TaskCompleted: byExitCode,
    TeammateIdle: byExitCode,
    PreModelSwitch: { exitTwo: 'blocks', fields: { ...fields, ...permissionFields }, rules: permissionRules },
    PostModelSwitch: contextOnly,
  },
};

export const hooks: HookRules = {
  envelopes,
  verdicts,
  grouped: true,
  bareInlineEvents: true,
  types: ['command', 'prompt', 'agent', 'http', 'mcp_tool'],
  keys: ['args', 'if', 'async', 'asyncRewake', 'shell', 'once', 'onFailure'],
  usesUserShell: false,
  substitutesInCommand: false,
  variables: {
    root: ['CLAUDE_PLUGIN_ROOT'],
    data: ['CLAUDE_PLUGIN_DATA'],
    project: ['CLAUDE_PROJECT_DIR'],
    session: ['CLAUDE_CODE_SESSION_ID'],
    envFile: { SessionStart: 'CLAUDE_ENV_FILE' },
  },
  optionPrefix: 'CLAUDE_PLUGIN_OPTION_',
  streams: 'sockets',
  stdinEnding: '\n',
  waitsForOutput: false,
  timeoutSeconds: 600,
  eventTimeoutSeconds: { SessionEnd: 1.5 },
  matchedFields: {
    ...matchedOn('tool_name', 'PreToolUse', 'PostToolUse', 'PostToolUseFailure'),
    ...matchedOn('tool_name', 'PermissionRequest', 'PermissionDenied'),
    ...matchedOn('source', 'SessionStart', 'ConfigChange'),
    ...matchedOn('trigger', 'Setup', 'PreCompact', 'PostCompact'),
    ...matchedOn('agent_type', 'SubagentStart', 'SubagentStop'),
    ...matchedOn('mcp_server_name', 'Elicitation', 'ElicitationResult'),
    SessionEnd: 'reason',
    Notification: 'notification_type',
    StopFailure: 'error',
    InstructionsLoaded: 'load_reason',
    UserPromptExpansion: 'command_name',
  },
  nameList: /^[\w|, -]+$/,
  inlineFlags: false,
  aliases: { Agent: ['Task'] },
};
