import type { FastifyRequest } from 'fastify';
import type { Adapter } from '../../../generated/routes.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { isTooDeep, maxFrameDepth } from '../../base/jsonrpc/frames.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });
// Ajv's own coercion would also take 0x10, 1e400 and the empty string.
const literal = /^(?:true|false|0|-?[1-9]\d*)$/;

export async function parseJson(request: FastifyRequest, body: Buffer): Promise<unknown> {
  if (body.length === 0 && !request.routeOptions.schema?.body) return undefined;
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw new DiagnosticError('AB8001', `The body is not valid JSON: ${errorMessage(error)}`);
  }
}

export const validate: Adapter['validate'] =
  (code, validators, literalNames) =>
  ({ httpPart = 'body' }) =>
  (data) => {
    for (const name of httpPart === 'body' ? [] : literalNames) {
      if (typeof data[name] === 'string' && literal.test(data[name])) data[name] = JSON.parse(data[name]);
    }
    if (isTooDeep(data))
      return { error: new DiagnosticError(code, `The body nests more than ${maxFrameDepth} levels deep.`) };
    const validator = validators[httpPart];
    if (validator?.(data)) return true;
    const [first] = schemaErrors(validator?.errors, 'The body');
    return {
      error: new DiagnosticError(code, first?.message ?? 'The request is malformed.', {
        pointer: first?.pointer,
      }),
    };
  };
