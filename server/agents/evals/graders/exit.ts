import type { EvalAssertion, EvalCheck, EvalExecution } from '../../../../generated/types.ts';
import { isStartFailure } from '../command-agent.ts';
import { check } from './checks.ts';

export const expectedExitCodes = (assertions: readonly EvalAssertion[] = []): number[] =>
  assertions.flatMap(({ exitCode }) => exitCode ?? []);

/** An agent that crashed did nothing, and so would pass every check for what must not happen. */
export function exitFault(execution: EvalExecution, expected: readonly number[]): EvalCheck | undefined {
  const { format, ending, slot, observed, transcript } = execution;
  if (ending === 'timeout') return check('the agent ends in time', 'failed', 'It was stopped.');
  const { exitCode = 0 } = observed;
  if (exitCode === 0 || expected.includes(exitCode)) return undefined;
  const stderr = transcript.findLast(({ name }) => name === 'stderr')?.text ?? '';
  const said = `${exitCode}. ${stderr.trim().split('\n').at(-1)?.slice(0, 300)}`.trim();
  // Format 1 took an agent that could not start for one that ran. To lack the plugin's files is how the baseline fails.
  const isUnstarted =
    format === 1 && isStartFailure(exitCode) && !(slot.version === 'none' && stderr.includes('/empty/'));
  return isUnstarted
    ? check('the agent starts', 'inconclusive', `Its exit code is ${said}`)
    : check(`the exit code is ${expected[0] ?? 0}`, 'failed', `It is ${said}`);
}
