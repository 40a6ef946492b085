export { createAppClient } from './client.ts';
export { AppClientError, type AppClientErrorCode } from './error.ts';
export type { Register, ToolInput, ToolResult } from './tools.ts';
export type { AppClient, AppClientOptions, AppHostContext } from './types.ts';
