import type { Host } from '../../generated/types.ts';

export const terminalCommands: readonly { host: Host; command: string; args: readonly string[] }[] = [
  { host: 'claude', command: 'claude', args: [] },
  // A shared daemon would outlive the terminal and miss its variables.
  { host: 'codex', command: 'codex', args: ['--no-daemon'] },
];
