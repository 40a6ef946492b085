import type { Conditions, EventRules, HookRules, VerdictTable } from '../contract/hooks.ts';
import { matchedOn } from '../shared/plugin.ts';
import {
  absent,
  addsContext,
  allowsRequest,
  anything,
  blocks,
  commonFields,
  contextFields,
  denies,
  deniesRequest,
  endsTurn,
  not,
  oneOf,
  permission,
  permissionFields,
  permissionReason,
  present,
  requestFields,
  text,
  updatedInput,
  updatedMcpOutput,
  words,
} from '../shared/verdict-fields.ts';
import { envelopes } from './envelopes.ts';

const blockFields: Conditions = { ...commonFields, decision: oneOf('block'), reason: text };
const blockWithoutReason: Conditions = { decision: oneOf('block'), reason: not(words) };
const stopping: readonly Conditions[] = [
  { continue: oneOf(false) },
  { stopReason: present },
  { suppressOutput: oneOf(true) },
];

const start: EventRules = {
  plainTextIsContext: true,
  fields: { ...commonFields, ...contextFields },
  rules: [addsContext],
};
const stop: EventRules = {
  refusesPlainText: true,
  exitTwo: 'blocks-with-stderr',
  fields: blockFields,
  unsupported: [blockWithoutReason],
  rules: [endsTurn, blocks],
};

const verdicts: VerdictTable = {
  readsOutputOfFailedHook: false,
  unknownFieldSpoilsOutput: true,
  nullIsAbsent: true,
  skipsByteOrderMark: false,
  looksLikeJson: /^[{[]/,
  otherEventNames: Object.keys(envelopes.events),
  quietFields: ['systemMessage'],
  otherEvents: { fields: commonFields, rules: [] },
  events: {
    SessionStart: { ...start, rules: [endsTurn, addsContext] },
    UserPromptSubmit: {
      ...stop,
      refusesPlainText: false,
      plainTextIsContext: true,
      fields: { ...blockFields, ...contextFields },
      rules: [endsTurn, blocks, addsContext],
    },
    PreToolUse: {
      exitTwo: 'blocks-with-stderr',
      fields: { ...blockFields, ...permissionFields, decision: oneOf('approve', 'block') },
      unsupported: [
        ...stopping,
        blockWithoutReason,
        { decision: oneOf('approve') },
        { [permission]: absent, [permissionReason]: present },
        { [permission]: oneOf('ask') },
        { [permission]: oneOf('allow'), [updatedInput]: absent },
        { [permission]: not(oneOf('allow')), [updatedInput]: present },
        { [permission]: oneOf('deny'), [permissionReason]: not(words) },
      ],
      // Here `allow` only lets the input change: the call still needs its approval.
      rules: [denies, blocks, { when: { [permission]: oneOf('allow') }, updatedInput }, addsContext],
    },
    PermissionRequest: {
      exitTwo: 'blocks-with-stderr',
      fields: { ...commonFields, ...requestFields },
      unsupported: stopping,
      rules: [deniesRequest, allowsRequest],
    },
    PostToolUse: {
      exitTwo: 'replaces-result',
      fields: { ...blockFields, ...contextFields, [updatedMcpOutput]: anything },
      unsupported: [blockWithoutReason, { [updatedMcpOutput]: present }, { suppressOutput: oneOf(true) }],
      rules: [
        { ...endsTurn, effect: 'block', replacedResult: 'stopReason' },
        { ...blocks, replacedResult: 'reason' },
        addsContext,
      ],
    },
    Stop: stop,

    // Documented, not observed.
    SubagentStart: start,
    SubagentStop: stop,
  },
};

export const hooks: HookRules = {
  envelopes,
  verdicts,
  grouped: true,
  bareInlineEvents: false,
  types: ['command', 'mcp_tool'],
  keys: ['async', 'commandWindows', 'onFailure'],
  usesUserShell: true,
  substitutesInCommand: true,
  variables: {
    root: ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
    data: ['PLUGIN_DATA', 'CLAUDE_PLUGIN_DATA'],
    project: [],
    session: [],
    envFile: {},
  },
  streams: 'pipes',
  stdinEnding: '',
  waitsForOutput: true,
  timeoutSeconds: 600,
  eventTimeoutSeconds: { SessionEnd: 1, Interrupt: 1 },
  matchedFields: {
    ...matchedOn('tool_name', 'PreToolUse', 'PostToolUse', 'PermissionRequest'),
    ...matchedOn('trigger', 'PreCompact', 'PostCompact'),
    ...matchedOn('agent_type', 'SubagentStart', 'SubagentStop'),
    SessionStart: 'source',
    SessionEnd: 'reason',
  },
  nameList: /^[\w|]+$/,
  inlineFlags: true,
  aliases: { apply_patch: ['Write', 'Edit'], spawn_agent: ['Agent'] },
};
