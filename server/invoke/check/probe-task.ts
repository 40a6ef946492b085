import type { Task } from '../../base/processes/types.ts';
import type { ProbeInput, ProbeMessage } from './probe.ts';

/** Runs in a pooled child, so the server ends with it. The MCP client is too heavy to load in every warm process. */
export const probeTask: Task<ProbeInput, ProbeMessage> = {
  name: 'probe',
  run: async (input, scope) => (await import('./probe.ts')).probe(input, scope),
};
