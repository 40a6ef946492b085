import type { Host, Manifest, McpExecutable, Target } from '../../generated/types.ts';
import { isHost } from './wire/index.ts';

export function hasTarget({ projections }: Manifest, target: Target): boolean {
  return projections.some(({ host }) => host === target);
}

export function hostsOfServer({ hosts }: McpExecutable): Host[] {
  return hosts.filter(isHost);
}
