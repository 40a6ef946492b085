import type { EvalAdapterName, EvalAgentConfig } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { commandAgent } from './command-agent.ts';
import type { AgentAdapter, AgentResult, AgentTask } from '../runs/types.ts';

const defaultTimeoutSeconds = 600;

export function isDeterministic({ adapter }: EvalAgentConfig): boolean {
  return adapter === 'local' || adapter === 'command';
}

export async function loadAdapter(adapter: EvalAdapterName): Promise<AgentAdapter> {
  if (adapter === 'local' || adapter === 'command') return commandAgent;
  return (await import('../runs/host.ts')).hostAgent(adapter);
}

export function timeoutOf(config: EvalAgentConfig, seconds?: number): number {
  return 1000 * (seconds ?? config.with?.timeoutSeconds ?? defaultTimeoutSeconds);
}

export function agentFailure(error: unknown): AgentResult {
  const found =
    error instanceof DiagnosticError ? error.diagnostic : diagnostic('AB9007', errorMessage(error));
  return { ending: 'error', diagnostic: found, answer: '', transcript: [], observed: {} };
}

export async function runAgent(task: AgentTask): Promise<AgentResult> {
  return loadAdapter(task.config.adapter)
    .then((adapter) => adapter.run(task))
    .catch(agentFailure);
}
