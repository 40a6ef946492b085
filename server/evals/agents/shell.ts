import type { EvalTranscriptEntry } from '../../../generated/types.ts';
import { runProcess } from '../../processes/runner.ts';
import type { ProcessResult } from '../../processes/types.ts';
import { withoutProviderKeys } from './secrets.ts';
import type { AgentTask } from './types.ts';

const maxOutputBytes = 2 ** 20;

export const runTests = '"$CASE_DIR/tests/test.sh"';

type ShellOptions = Pick<AgentTask, 'workspace' | 'variables' | 'timeoutMs' | 'signal'> & {
  readonly stdin?: string;
};

/** Runs a command that the user wrote. It gets no provider's key, so that none can reach the evidence. */
export function runShell(
  command: string,
  { workspace, variables, ...options }: ShellOptions,
): Promise<ProcessResult> {
  const env = { ...withoutProviderKeys(process.env), ...variables, PWD: workspace };
  const { timeoutMs, signal, stdin } = options;
  return runProcess({
    command: '/bin/sh',
    args: ['-c', command],
    cwd: workspace,
    env,
    maxOutputBytes,
    timeoutMs,
    signal,
    stdin,
  });
}

export function printed(
  { stdout, stderr, truncated }: ProcessResult,
  role: 'assistant' | 'system',
): EvalTranscriptEntry[] {
  const entries: EvalTranscriptEntry[] = [
    { role, name: 'stdout', text: stdout },
    { role: 'system', name: 'stderr', text: stderr },
    { role: 'system', text: truncated ? 'Output past 1 MiB was dropped.' : '' },
  ];
  return entries.filter(({ text }) => text);
}
