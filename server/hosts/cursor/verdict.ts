import type { EventRules, Rule, VerdictTable } from '../contract/hooks.ts';
import { object, oneOf, words } from '../shared/verdict-table.ts';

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

export const verdicts: VerdictTable = {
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
