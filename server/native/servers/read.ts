import type { McpExecutable } from '../../../generated/types.ts';
import type { HostView } from '../types.ts';

export function readServers(_views: readonly HostView[]): McpExecutable[] {
  return [];
}
