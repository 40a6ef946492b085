import type { Conditions, EventRules, Rule, VerdictTable } from '../contract/hooks.ts';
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
  permission,
  permissionFields,
  permissionReason,
  request,
  requestFields,
  specific,
  updatedInput,
  updatedMcpOutput,
} from '../shared/verdict-fields.ts';
import { oneOf, text, words } from '../shared/verdict-table.ts';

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

export const verdicts: VerdictTable = {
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
