export { Agent } from '../document/components.ts';
export type { AgentContext, Axis, ProviderContext, Providers, Register } from '../request/context.ts';
export { agent } from '../request/context.ts';
export type { LayoutProps } from '../request/layouts.ts';
export type { McpContext } from '../request/mcp-context.ts';
export { defineState } from '../state/define.ts';
