import type { EventDecision, EventFamily } from '../../../generated/types.ts';

/** What a handler may answer with, besides `continue`. */
export type Power = Exclude<EventDecision['outcome'], 'continue'> | 'additionalContext' | 'updatedInput';

/** Each family's legal answers: those that at least one host can express. */
export const families = {
  'session/start': ['additionalContext'],
  'session/end': [],
  'prompt/submit': ['deny', 'additionalContext'],
  'tool/before': ['deny', 'allow', 'ask', 'additionalContext', 'updatedInput'],
  'tool/after': ['additionalContext'],
  'tool/failure': ['additionalContext'],
  stop: ['deny'],
  'stop/failure': [],
  'agent/start': ['deny', 'additionalContext'],
  'agent/stop': ['deny'],
  'agent/idle': ['deny'],
  'compact/before': ['deny'],
  'compact/after': [],
  'permission/request': ['deny', 'allow'],
  'permission/denied': [],
  'workspace/open': [],
  'file/change': [],
  'config/change': ['deny'],
  'task/create': ['deny'],
  'task/complete': [],
  'model-switch/before': ['deny', 'allow', 'ask'],
  'model-switch/after': [],
} as const satisfies Record<EventFamily, readonly Power[]>;

/** The families whose events are about one tool call, and so take `tools`. */
export const toolFamilies = [
  'tool/before',
  'tool/after',
  'tool/failure',
  'permission/request',
  'permission/denied',
] as const satisfies readonly EventFamily[];

/** The families whose hooks can deny when they fail. At a stop, that would keep the agent going for ever. */
export const guardFamilies = [
  'tool/before',
  'permission/request',
  'prompt/submit',
] as const satisfies readonly EventFamily[];

/** The family behind each key of the config's `hooks`. */
export const configuredFamilies = {
  sessionStart: 'session/start',
  beforeTool: 'tool/before',
  afterTool: 'tool/after',
  stop: 'stop',
  agentStart: 'agent/start',
  agentStop: 'agent/stop',
} as const satisfies Record<string, EventFamily>;

export function isFamily(name: string): name is EventFamily {
  return Object.hasOwn(families, name);
}

export function isToolFamily(family: EventFamily): boolean {
  return toolFamilies.some((known) => known === family);
}
