import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError, errorMessage } from '../../diagnostics/diagnostic.ts';
import { locateOffset } from '../../diagnostics/location.ts';
import type { SourceFile } from './source-tree.ts';

export function parseJsonSource(
  { path, content }: Pick<SourceFile, 'path' | 'content'>,
  code: DiagnosticCode,
): unknown {
  const text = content.toString();
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = errorMessage(error);
    const offset = /position (\d+)/.exec(reason)?.[1];
    const place = offset ? locateOffset(path, text, Number(offset)) : { sourcePath: path };
    throw new DiagnosticError(code, `${path} is not valid JSON: ${reason}`, place);
  }
}
