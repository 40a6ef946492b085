import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type OperationId, operations } from '../../../generated/operations.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import type { Reporter } from '../../base/trace/types.ts';
import {
  answer,
  type Operation,
  type RawInput,
  reportFault,
  type SomeHandlers,
} from '../operations/dispatch.ts';
import { routeName } from './refusals.ts';
import { writeStream } from './stream.ts';

type Texts = Record<string, unknown>;
type Route = { Params: Texts; Querystring: Texts };

const utf8 = new TextDecoder('utf-8', { fatal: true });
// Ajv's own coercion would also take 0x10, 1e400 and the empty string.
const literal = /^(?:true|false|0|-?[1-9]\d*)$/;

export async function parseJson(request: FastifyRequest, body: Buffer): Promise<unknown> {
  if (body.length === 0 && !request.routeOptions.config.operation?.hasBody) return undefined;
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw new DiagnosticError('AB8001', `The body is not valid JSON: ${errorMessage(error)}`);
  }
}

/** Takes the declared parameters alone, with the text of an integer or a boolean as that value. */
function inputOf({ parameters }: Operation, request: FastifyRequest<Route>): RawInput {
  const input: Record<(typeof parameters)[number]['part'], Texts> = { params: {}, query: {}, headers: {} };
  for (const { name, part, isText } of parameters) {
    const sent = request[part][name];
    input[part][name] = !isText && typeof sent === 'string' && literal.test(sent) ? JSON.parse(sent) : sent;
  }
  return { ...input, body: request.body };
}

function closeSignal({ raw }: FastifyReply): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  raw.once('close', () => controller.abort());
  return controller.signal;
}

const isId = (name: string): name is OperationId => name in operations;
const isStream = (body: unknown): body is AsyncIterable<object> => Symbol.asyncIterator in Object(body);

/** Adds a route for each of `handlers` that the spec offers over HTTP. */
export function registerRoutes(app: FastifyInstance, handlers: SomeHandlers, reporter: Reporter): void {
  for (const id of Object.keys(handlers).filter(isId)) {
    const operation: Operation = operations[id];
    if (!operation.transports.includes('http')) continue;
    app.route<Route>({
      method: operation.method,
      url: operation.path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: operation.bodyLimit,
      config: { operation },
      async handler(request, reply) {
        const signal = closeSignal(reply);
        const input = inputOf(operation, request);
        const { status, headers, body } = await answer('http', () => handlers, id, input, signal);
        if (!operation.stream || !isStream(body)) {
          const payload = body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : body;
          return reply.code(status).headers(headers).send(payload);
        }
        await writeStream(reply.hijack().raw, operation.stream, body, signal).catch((error: unknown) => {
          if (!signal.aborted) reportFault(reporter, routeName(request), error);
          // The status has gone out, so a broken connection is the only way left to say that it failed.
          reply.raw.destroy();
        });
      },
    });
  }
}
