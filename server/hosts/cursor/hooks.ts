import type { EventRules, HookRules, Rule, VerdictTable } from '../contract/hooks.ts';
import { matchedOn } from '../shared/plugin.ts';
import { object, oneOf, words } from '../shared/verdict-fields.ts';
import { envelopes } from './envelopes.ts';

// All of this is documented, not observed.

const denies: readonly Rule[] = [
  // Users report that only `user_message` reaches the model.
  { when: { permission: oneOf('deny') }, effect: 'block', reason: 'user_message' },
  { when: { permission: oneOf('deny') }, reason: 'agent_message' },
];
const allows: Rule = { when: { permission: oneOf('allow') }, effect: 'allow' };
const asks: Rule = { when: { permission: oneOf('ask') }, effect: 'ask', reason: 'user_message' };
const addsContext: Rule = { context: 'additional_context' };

const gate: EventRules = { exitTwo: 'blocks', rules: [...denies, allows] };
const gateThatAsks: EventRules = { exitTwo: 'blocks', rules: [...denies, asks, allows] };
const stop: EventRules = {
  rules: [{ when: { followup_message: words }, effect: 'block', reason: 'followup_message' }],
};

const verdicts: VerdictTable = {
  readsOutputOfFailedHook: false,
  unknownFieldSpoilsOutput: false,
  nullIsAbsent: true,
  skipsByteOrderMark: true,
  looksLikeJson: /./,
  otherEventNames: [],
  quietFields: [],
  otherEvents: { rules: [] },
  events: {
    sessionStart: { rules: [addsContext, { when: { env: object } }] },
    beforeSubmitPrompt: {
      exitTwo: 'blocks',
      rules: [{ when: { continue: oneOf(false) }, effect: 'block', reason: 'user_message' }],
    },
    preToolUse: { ...gate, rules: [...gate.rules, { updatedInput: 'updated_input' }] },
    postToolUse: { rules: [addsContext, { replacedResult: 'updated_mcp_tool_output' }] },
    beforeShellExecution: gateThatAsks,
    beforeMCPExecution: gateThatAsks,
    beforeReadFile: gate,
    subagentStart: gate,
    stop,
    subagentStop: stop,
  },
};

// The documentation names no shell and no default timeout, so those are assumed.
export const hooks: HookRules = {
  envelopes,
  verdicts,
  grouped: false,
  bareInlineEvents: true,
  defaultType: 'command',
  types: ['command', 'prompt'],
  keys: ['failClosed', 'loop_limit'],
  usesUserShell: false,
  substitutesInCommand: false,
  variables: {
    root: ['CURSOR_PLUGIN_ROOT'],
    data: [],
    project: ['CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR'],
    session: [],
    envFile: {},
  },
  stdinEnding: '',
  waitsForOutput: true,
  timeoutSeconds: 60,
  eventTimeoutSeconds: {},
  matchedFields: {
    ...matchedOn('tool_name', 'preToolUse', 'postToolUse', 'postToolUseFailure'),
    ...matchedOn('command', 'beforeShellExecution', 'afterShellExecution'),
    ...matchedOn('subagent_type', 'subagentStart', 'subagentStop'),
  },
  inlineFlags: false,
  aliases: {},
};
