import { readFileSync } from 'node:fs';
import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { schemaErrors } from '../diagnostics/schema-errors.ts';
import { looseText } from '../files/text.ts';
import { tryParseJson } from '../json.ts';
import type { Format } from './format.ts';

/** Reads a JSON file of a format. One that is newer or damaged is refused with `code`. */
export function readStored<Value>(format: Format<Value>, path: string, code: DiagnosticCode): Value {
  const document = tryParseJson(looseText(readFileSync(path)));
  const { value, newer, errors } = format.open(document);
  if (value !== undefined) return value;
  const fault = document === undefined ? 'It is not JSON.' : schemaErrors(errors, 'It')[0]?.message;
  throw new DiagnosticError(code, newer ? `${path} ${newer}.` : `${path} is damaged. ${fault}`);
}

/** For a file that can be made again, or done without. Undefined when it is missing, damaged or newer. */
export function tryReadStored<Value>(format: Format<Value>, path: string): Value | undefined {
  try {
    return format.open(JSON.parse(readFileSync(path, 'utf8'))).value;
  } catch {
    return undefined;
  }
}
