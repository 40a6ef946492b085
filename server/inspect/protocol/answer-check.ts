import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import type { Fields } from '../../base/json.ts';
import { searchWithin } from '../../plugin/hooks/pattern.ts';

/** The server wrote the pattern, and one that backtracks without end would stall this process. */
function boundedPattern(source: string, flags: string): { test(text: string): boolean; toString(): string } {
  const pattern = new RegExp(source, flags);
  return { test: (text) => searchWithin(pattern, text) === true, toString: () => String(pattern) };
}

function errorsIn(
  content: Fields,
  { $schema: _dialect, $async: _async, ...schema }: Fields,
): Ajv2020['errors'] {
  const regExp = Object.assign(boundedPattern, { code: 'boundedPattern' });
  const ajv = formats.default(
    new Ajv2020({ allErrors: true, strict: false, logger: false, code: { regExp } }),
  );
  try {
    ajv.validate(schema, content);
    return ajv.errors;
  } catch (error) {
    throw new DiagnosticError('AB8114', `The server's schema is not valid: ${errorMessage(error)}.`, {
      recovery: 'Decline the question, and correct the `requestedSchema` in the server.',
    });
  }
}

/** Throws unless an elicitation's answer fits the schema that the server asked for. */
export function checkAnswer(content: Fields, schema: Fields): void {
  const errors = schemaErrors(errorsIn(content, schema), 'The answer');
  const [first] = errors;
  if (!first) return;
  const message = errors.map((error) => error.message).join(' ');
  throw new DiagnosticError('AB8114', message, { pointer: first.pointer });
}
