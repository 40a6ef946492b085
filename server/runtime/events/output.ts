import { type EncodedAnswer, encodeAnswer } from '../../hosts/wire/answer.ts';
import { type EventOptions, type EventResult, failurePrefix } from './contract.ts';

export type Output = Omit<EncodedAnswer, 'losses'>;

/** What a hook's process prints and exits with, once its run has ended so. */
export function outputOf(
  { host, event, routeId }: EventOptions,
  { failure, refusal, decision = refusal }: EventResult,
): Output {
  const failed = failure ? `${failurePrefix(routeId)}${failure.stack ?? failure.message}\n` : '';
  if (!decision) return { stdout: '', stderr: failed, exitCode: 1 };
  const output = host
    ? encodeAnswer(host, event, decision)
    : { stdout: `${JSON.stringify(decision)}\n`, stderr: '', exitCode: 0 };
  return { ...output, stderr: output.stderr + failed };
}
