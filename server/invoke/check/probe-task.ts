import type { Task } from '../../base/processes/types.ts';
import type { ProbeInput, ProbeMessage } from './probe.ts';

/** Runs in a pooled child, whose group the server joins and ends with. The MCP client is too heavy for every spare. */
export const probeTask: Task<ProbeInput, ProbeMessage> = {
  name: 'probe',
  run: async (input, scope) => (await import('./probe.ts')).probe(input, scope),
};
