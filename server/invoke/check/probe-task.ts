import type { TaskScope } from '../../base/processes/types.ts';
import type { ProbeInput, ProbeMessage } from './probe.ts';

/** Runs in a pooled child, whose group the server joins and ends with. The MCP client is too heavy for every spare. */
export async function probeTask(input: ProbeInput, scope: TaskScope<ProbeMessage>): Promise<void> {
  const { probe } = await import('./probe.ts');
  await probe(input, scope);
}
