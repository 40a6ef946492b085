import { entryOf, isObject } from '../../base/json.ts';
import type { Conditions, EventRules, HookRules, Rule, VerdictTable } from '../contract/hooks.ts';
import { matchedOn } from '../shared/plugin.ts';
import { readScriptMatcher } from '../shared/script-matcher.ts';
import {
  additionalContext,
  addsContext,
  allowsRequest,
  anything,
  blocks,
  commonFields,
  contextFields,
  denies,
  deniesRequest,
  endsTurn,
  flag,
  list,
  object,
  oneOf,
  permission,
  permissionFields,
  permissionReason,
  request,
  specific,
  text,
  updatedInput,
  updatedMcpOutput,
  words,
} from '../shared/verdict-fields.ts';
import { envelopes } from './envelopes.ts';
import { cuts } from './hook-cuts.ts';
import { file } from './hook-file.ts';
import { tools } from './hook-tools.ts';

const fields: Conditions = {
  ...commonFields,
  ...contextFields,
  decision: oneOf('approve', 'block'),
  reason: text,
  terminalSequence: text,
};
const title = `${specific}.sessionTitle`;
const firstMessage = `${specific}.initialUserMessage`;
const startFields: Conditions = {
  [title]: text,
  [`${specific}.watchPaths`]: list,
  [`${specific}.reloadSkills`]: flag,
};
const promptFields: Conditions = { [title]: text, [`${specific}.suppressOriginalPrompt`]: flag };

const permissionRules: readonly Rule[] = [
  denies,
  blocks,
  { when: { [permission]: oneOf('ask') }, effect: 'ask', reason: permissionReason },
  { when: { [permission]: oneOf('allow') }, effect: 'allow', reason: permissionReason },
  { when: { decision: oneOf('approve') }, effect: 'allow', reason: 'reason' },
];

/** Each behavior has fields of its own, and those of the other are not looked at. */
const behaviors: Readonly<Record<string, Conditions>> = {
  allow: { updatedInput: object, updatedPermissions: list },
  deny: { message: text, interrupt: flag },
};

function isRequestAnswer(part: unknown): boolean {
  const decision = isObject(part) ? part.decision : undefined;
  if (!isObject(decision) || typeof decision.behavior !== 'string') return false;
  const own = entryOf(behaviors, decision.behavior);
  return (
    own !== undefined && Object.entries(own).every(([key, test]) => !(key in decision) || test(decision[key]))
  );
}

const defers: Rule = { when: { [permission]: oneOf('defer') }, effect: 'defer', reason: permissionReason };

const stoppable: EventRules = {
  exitTwo: 'blocks',
  failsClosed: 'block',
  joinsReasons: true,
  fields,
  rules: [endsTurn, blocks],
};
const stoppableWithContext: EventRules = { ...stoppable, rules: [endsTurn, blocks, addsContext] };
/** Context alone keeps the turn going, as a block does. */
const stop: EventRules = {
  ...stoppable,
  failsClosed: undefined,
  rules: [
    endsTurn,
    blocks,
    { when: { [additionalContext]: words }, effect: 'block', isImplied: true },
    addsContext,
  ],
};
const byExitCode: EventRules = { exitTwo: 'blocks', fields, rules: [endsTurn] };
const contextOnly: EventRules = { fields, rules: [addsContext] };

const withOwnPart = `CwdChanged Elicitation ElicitationResult FileChanged MessageDisplay Notification PermissionDenied
  PermissionRequest PostModelSwitch PostToolBatch PostToolUse PostToolUseFailure PreModelSwitch PreToolUse SessionStart
  Setup Stop SubagentStart SubagentStop UserPromptExpansion UserPromptSubmit`;

const verdicts: VerdictTable = {
  tools,
  mergesAsFinished: true,
  readsAsyncLine: true,
  readsOutputOfFailedHook: true,
  unknownFieldSpoilsOutput: false,
  nullIsAbsent: () => false,
  skipsByteOrderMark: true,
  looksLikeJson: /^\{.*\}$/s,
  otherEventNames: [],
  foreignParts: withOwnPart.split(/\s+/),
  quietFields: [
    'systemMessage',
    'suppressOutput',
    'terminalSequence',
    ...Object.keys({ ...startFields, ...promptFields }),
  ],
  otherEvents: { fields, rules: [] },
  events: {
    SessionStart: {
      dropsFailedOutput: true,
      plainTextIsContext: true,
      fields: { ...fields, ...startFields, [firstMessage]: text },
      rules: [addsContext, { userMessage: firstMessage }],
    },
    UserPromptSubmit: {
      ...stoppableWithContext,
      plainTextIsContext: true,
      fields: { ...fields, ...promptFields },
    },
    PreToolUse: {
      endsAfterCall: true,
      blocksDespiteForeign: true,
      exitTwo: 'blocks',
      failsClosed: 'block',
      fields: { ...fields, ...permissionFields, [permission]: oneOf('allow', 'deny', 'ask', 'defer') },
      rules: [
        endsTurn,
        denies,
        { when: denies.when, reason: 'reason' },
        blocks,
        defers,
        ...permissionRules,
        { updatedInput },
        addsContext,
      ],
    },
    PermissionRequest: {
      failsClosed: 'block',
      firstDecides: true,
      excusesExitTwo: true,
      fields: { ...fields, [specific]: isRequestAnswer, [additionalContext]: anything },
      rules: [
        {
          ...deniesRequest,
          when: { ...deniesRequest.when, [`${request}.interrupt`]: oneOf(true) },
          effect: 'end-turn',
        },
        deniesRequest,
        { ...allowsRequest, updatedInput: `${request}.updatedInput` },
      ],
    },
    PostToolUse: {
      ...stoppable,
      rules: [
        endsTurn,
        blocks,
        { replacedResult: `${specific}.updatedToolOutput` },
        { replacedResult: updatedMcpOutput, needsMcpCall: true },
        addsContext,
      ],
    },
    PostToolUseFailure: { ...stoppable, rules: [blocks, addsContext] },
    PostToolBatch: stoppableWithContext,
    Stop: stop,
    SubagentStart: { ...contextOnly, dropsFailedOutput: true },
    SubagentStop: stop,

    // Documented, not observed.
    UserPromptExpansion: { ...stoppableWithContext, plainTextIsContext: true },
    Setup: contextOnly,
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
  file,
  cuts,
  inlineForms: ['bare'],
  runsDuplicatesOnce: true,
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
  streams: 'sockets',
  stdinEnding: '\n',
  waitsForOutput: false,
  timeoutSeconds({ nativeEvent, timeoutSeconds, background }) {
    const asked = timeoutSeconds ?? (nativeEvent === 'UserPromptSubmit' && !background ? 30 : 600);
    return nativeEvent === 'SessionEnd' && !background ? Math.min(asked, 1.5) : asked;
  },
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
  readMatcher: readScriptMatcher,
  aliases: { Agent: ['Task'] },
};
