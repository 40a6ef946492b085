import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { schemaErrors } from '../diagnostics/schema-errors.ts';
import { looseText } from '../files/text.ts';
import { ensureWorkDirectory, workPath } from '../files/work-directory.ts';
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

/** Writes an owner-only file into `.agent-bundle/` in one step, and returns its path. */
export function writePrivateFile(projectRoot: string, name: string, content: string): string {
  ensureWorkDirectory(projectRoot);
  const path = workPath(projectRoot, name);
  writeFileAtomic.sync(path, content, { mode: 0o600, fsync: false });
  return path;
}
