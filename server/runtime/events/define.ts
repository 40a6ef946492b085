import type { EventConfig, EventFamily, Host, OnError } from '../../../generated/types.ts';
import type { guardFamilies, toolFamilies } from '../../hosts/contract/families.ts';
import type { Route } from '../route.ts';
import type { EventHandler } from './types.ts';

export type { EventAnswer, EventContext, EventViewProps, HookHandler } from './types.ts';

type ToolSelector = 'shell' | 'file.read' | 'file.write' | 'mcp' | 'agent' | `${Host}:${string}`;

type ConfigOf<Family> = Omit<EventConfig, 'tools' | 'onError'> & {
  readonly tools?: Family extends (typeof toolFamilies)[number] ? readonly ToolSelector[] : never;
  /** What the host does when the hook fails. The default is `deny` for `tool/before`, and else `continue`. */
  readonly onError?: Family extends (typeof guardFamilies)[number] ? OnError : 'continue';
};

type Define<Family extends EventFamily> = (
  config: ConfigOf<Family>,
  handler: EventHandler<Family>,
) => Route<`event:${Family}`, ConfigOf<Family>, EventHandler<Family>>;

function on<Family extends EventFamily>(family: Family): Define<Family> {
  return (config, handler) => ({ kind: `event:${family}`, config, handler });
}

/** The default export of `src/events/tool/before.ts(x)` is `events.tool.before(config, handler)`, and so on. */
export const events = {
  session: { start: on('session/start'), end: on('session/end') },
  prompt: { submit: on('prompt/submit') },
  tool: { before: on('tool/before'), after: on('tool/after'), failure: on('tool/failure') },
  stop: Object.assign(on('stop'), { failure: on('stop/failure') }),
  agent: { start: on('agent/start'), stop: on('agent/stop'), idle: on('agent/idle') },
  compact: { before: on('compact/before'), after: on('compact/after') },
  permission: { request: on('permission/request'), denied: on('permission/denied') },
  workspace: { open: on('workspace/open') },
  file: { change: on('file/change') },
  config: { change: on('config/change') },
  task: { create: on('task/create'), complete: on('task/complete') },
  modelSwitch: { before: on('model-switch/before'), after: on('model-switch/after') },
};
