import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError, errorMessage } from '../diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../diagnostics/json.ts';
import { locateOffset } from '../diagnostics/location.ts';
import type { SourceFile } from './source-tree.ts';

/** Well short of what overflows the stack when the value is written out again. */
const maxJsonDepth = 256;

export function parseJsonSource(
  { path, content }: Pick<SourceFile, 'path' | 'content'>,
  code: DiagnosticCode,
): unknown {
  const text = content.toString();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const reason = errorMessage(error);
    const offset = /position (\d+)/.exec(reason)?.[1];
    const place = offset ? locateOffset(path, text, Number(offset)) : { sourcePath: path };
    throw new DiagnosticError(code, `${path} is not valid JSON: ${reason}`, place);
  }
  if (!nestsDeeperThan(value, maxJsonDepth)) return value;
  throw new DiagnosticError(code, `${path} is nested more than ${maxJsonDepth} deep.`, {
    sourcePath: path,
    recovery: 'Flatten its lists and objects.',
  });
}
