import { type Document, isMap, isNode, isScalar, isSeq } from 'yaml';
import type { DiagnosticCode } from '../../../../generated/codes.ts';
import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { schemaErrors } from '../../../base/diagnostics/schema-errors.ts';
import { parseYaml, YamlLimitError, yamlValue } from '../../../base/files/yaml.ts';
import type { Format } from '../../../base/store/format.ts';
import { type Content, sourceFolder } from './types.ts';

const maxLength = 2 ** 20;

export const parseEvalYaml = (text: string): Document => parseYaml(text, { maxLength, merge: true });

export interface YamlFile<Value> {
  /** Absent when the file has a mistake. */
  readonly value?: Value;
  readonly diagnostics: Diagnostic[];
  /** A diagnostic at a field, or at the nearest one that is written. */
  at(pointer: string, code: DiagnosticCode, message: string): Diagnostic;
}

function offsetOf(document: Document, pointer: string): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const segment of pointer.split('/').slice(1)) {
    const key = segment.replaceAll('~1', '/').replaceAll('~0', '~');
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const written = pair?.key ?? node;
    offset = (isNode(written) ? written.range?.[0] : undefined) ?? offset;
  }
  return offset;
}

/** A key with nothing after it is as good as absent. Not so in a list: it would weaken an assertion. */
function withoutEmptyKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const filled = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(filled.map(([key, item]) => [key, withoutEmptyKeys(item)]));
}

/** A file that is missing, or holds only comments, reads as an empty mapping. */
export function readYaml<Value>(
  file: Pick<Content, 'path'> & Partial<Content>,
  format: Format<Value>,
  code: DiagnosticCode,
  inspect?: (value: unknown, at: YamlFile<Value>['at']) => Diagnostic[],
): YamlFile<Value> {
  const sourcePath = `${sourceFolder}/${file.path}`;
  const text = file.content?.toString() ?? '';
  const document = parseEvalYaml(text);
  const at: YamlFile<Value>['at'] = (pointer, atCode, message) =>
    diagnostic(atCode, message, { ...locateOffset(sourcePath, text, offsetOf(document, pointer)), pointer });
  const refuse = (...diagnostics: Diagnostic[]): YamlFile<Value> => ({ diagnostics, at });

  const why = (error: unknown): string =>
    `${sourcePath} is ${error instanceof YamlLimitError ? 'past a limit' : 'not valid YAML'}: ${errorMessage(error)}.`;
  const [fault] = document.errors;
  // Text that is pasted from a page has these, and they look like the spaces that YAML wants.
  const oddSpace = /^[ -]*(?:[\w.-]+:)?\u00a0/m.exec(text);
  const refuseMistake = (...diagnostics: Diagnostic[]): YamlFile<Value> => {
    if (!oddSpace) return refuse(...diagnostics);
    const place = locateOffset(sourcePath, text, oddSpace.index + oddSpace[0].length - 1);
    const message = `${sourcePath} has a no-break space here. Type an ordinary space instead.`;
    return refuse(diagnostic(code, message, { ...place, frame: undefined }), ...diagnostics);
  };
  if (fault) {
    const place = locateOffset(sourcePath, text, fault.pos[0]);
    return refuseMistake(diagnostic(code, why(fault), place));
  }
  let value: unknown;
  try {
    // The round trip leaves only what JSON can hold.
    value = withoutEmptyKeys(JSON.parse(JSON.stringify(yamlValue(document) ?? {})));
  } catch (error) {
    return refuse(at('', code, why(error)));
  }
  const findings = inspect?.(value, at) ?? [];
  if (findings.length > 0) return refuse(...findings);
  const opened = format.open(value);
  if (opened.value) return { value: opened.value, diagnostics: [], at };
  if (opened.newer) return refuse(at('/version', code, `${sourcePath} ${opened.newer}.`));
  return refuseMistake(
    ...schemaErrors(opened.errors, 'The file').map(({ pointer, message }) => at(pointer, code, message)),
  );
}
