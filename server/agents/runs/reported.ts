import { readFileSync, statSync } from 'node:fs';
import type { Validator } from '../../../generated/validator.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { tryParseJson } from '../../base/json.ts';

const maxReportedBytes = 1024 * 1024;

/** The JSON that an agent or a grader wrote to `path`, or a sentence that says why it cannot be used. */
export function readReported<Value extends object>(path: string, validate: Validator<Value>): Value | string {
  const stats = statSync(path);
  if (!stats.isFile()) return 'It is not a file.';
  if (stats.size > maxReportedBytes) return 'It is larger than 1 MiB.';
  const value = tryParseJson(new TextDecoder().decode(readFileSync(path)));
  if (validate(value)) return value;
  return value === undefined ? 'It is not JSON.' : (schemaErrors(validate.errors, 'It')[0]?.message ?? '');
}
