import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { serializedBytes } from '../../base/diagnostics/json.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';
import { sizeText } from '../../base/limits.ts';

const maxMessageBytes = 256 * 1024;

/** Why `value` may not pass between an App and its host, if there is a reason. */
export function sizeProblem(subject: string, value: object): string | undefined {
  if (isTooDeep(value)) return `${subject} is nested more than ${maxFrameDepth} deep.`;
  const bytes = serializedBytes(value);
  return bytes > maxMessageBytes
    ? `${subject} has ${bytes} bytes, and an App's messages may have ${sizeText(maxMessageBytes)}. Send it in parts.`
    : undefined;
}

export function checkInput(input: object): void {
  const problem = sizeProblem('The input', input);
  if (problem) throw new DiagnosticError('AB8021', problem, { status: 413 });
}
