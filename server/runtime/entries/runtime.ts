export { Agent } from '../document/components.ts';
export type { AgentContext, Axis } from '../request/context.ts';
export { agent } from '../request/current.ts';
