import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../diagnostics/diagnostic.ts';
import { type Location, locateOffset } from '../diagnostics/location.ts';
import type { SchemaError } from '../diagnostics/schema-errors.ts';
import type { SourceFile } from './source-tree.ts';

/** Where the keys of a JSON Pointer are written, as far as the text shows them. The value may be computed. */
export function locateKey({ path, content }: SourceFile, pointer: string): Location {
  const text = content.toString();
  let offset: number | undefined;
  for (const key of pointer.split('/').filter((segment) => /^[A-Za-z_][\w-]*$/.test(segment))) {
    const written = new RegExp(`(?<![\\w-])${key}["']?\\s*:`, 'g');
    written.lastIndex = offset ?? 0;
    offset = written.exec(text)?.index ?? offset;
  }
  return offset === undefined ? { sourcePath: path } : locateOffset(path, text, offset);
}

export function schemaDiagnostics(
  code: DiagnosticCode,
  file: SourceFile,
  errors: readonly SchemaError[],
): Diagnostic[] {
  return errors.map(({ pointer, message }) => diagnostic(code, message, locateKey(file, pointer)));
}
