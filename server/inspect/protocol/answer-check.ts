import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import type { Fields } from '../../base/json.ts';
import { errorsAgainst } from '../../invoke/mcp/server-schemas.ts';

function errorsIn(content: Fields, schema: Fields): ReturnType<typeof errorsAgainst> {
  try {
    return errorsAgainst(schema, content, 'The answer');
  } catch (error) {
    throw new DiagnosticError('AB8114', `The server's schema is not valid: ${errorMessage(error)}.`, {
      recovery: 'Decline the question, and correct the `requestedSchema` in the server.',
    });
  }
}

/** Throws unless an answer fits the schema that the server asked for. */
export function checkAnswer(content: Fields, schema: Fields): void {
  const errors = errorsIn(content, schema);
  const [first] = errors;
  if (!first) return;
  const message = errors.map((error) => error.message).join(' ');
  throw new DiagnosticError('AB8114', message, { pointer: first.pointer });
}
