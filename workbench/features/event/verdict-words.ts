import type { Verdict } from '../../../client/browser.ts';

const anyEvent: Record<Verdict['effect'], string> = {
  continue: 'carries on as usual',
  allow: 'goes ahead without asking the user',
  ask: 'asks the user before it goes ahead',
  block: 'does not go ahead',
  'end-turn': 'ends the turn',
  'ignored-error': 'takes the hook as failed, and carries on without it',
};

/** To block a stop is to keep working, so one word cannot serve every event. */
const byFamily: Record<string, Partial<typeof anyEvent>> = {
  'tool/before': {
    continue: 'lets the call go on to its usual permission check',
    allow: 'runs the tool without asking the user',
    ask: 'asks the user before it runs the tool',
    block: 'does not run the tool',
    'ignored-error': 'takes the hook as failed, and does not stop the call',
  },
  'tool/after': { block: 'has already run the tool, and gives the model the reason' },
  'prompt/submit': { continue: 'sends the prompt', block: 'does not send the prompt to the model' },
  'permission/request': {
    continue: 'asks for permission as usual',
    allow: 'grants the permission without asking the user',
    block: 'refuses the permission',
  },
  stop: { continue: 'lets the agent stop', block: 'keeps the agent working' },
  'agent/stop': { continue: 'lets the subagent stop', block: 'keeps the subagent working' },
  'agent/idle': { block: 'keeps the agent working' },
  'compact/before': { block: 'does not compact the conversation' },
};

/** The rest of a sentence that starts with the host's name. */
export function verdictWords(family: string, effect: Verdict['effect']): string {
  return byFamily[family]?.[effect] ?? anyEvent[effect];
}
