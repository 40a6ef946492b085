import type { Document } from './document.ts';
import { type Operation, parameterSchemas, parametersIn } from './operations.ts';
import { banner, type Output } from './output.ts';

function handlerRequest(operation: Operation): string {
  const headers = parametersIn(operation, 'header').map(
    ({ name }) => `'${name}': request.headers['${name.toLowerCase()}']`,
  );
  const fields = [
    parametersIn(operation, 'path').length > 0 && 'params: request.params',
    parametersIn(operation, 'query').length > 0 && 'query: request.query',
    headers.length > 0 && `headers: { ${headers.join(', ')} }`,
    operation.body && 'body: request.body',
    'signal',
  ];
  return `{ ${fields.filter(Boolean).join(', ')} }`;
}

function registration(operation: Operation): string {
  const { id, body, security, originOptional, tooLarge, invalidRequest, stream } = operation;
  const parameters = parameterSchemas(operation);
  const checks = Object.keys(parameters).map((part) => `${part}: parameters.${id}_${part}`);
  if (body) checks.push(`body: bodies.${id}`);
  const literals = operation.parameters
    .filter(({ schema }) => schema.type !== 'string')
    .map(({ name }) => name);
  // The type provider cannot follow recursive references, so a body takes its type from hey-api.
  const generic = body ? `{ Body: Parameters<Handlers['${id}']>[0]['body'] }` : 'RouteGenericInterface';
  return `  const ${id}Schema = ${JSON.stringify({ ...parameters, body })} as const;
  const { ${id} } = handlers;
  if (${id}) app.route<${generic}, RouteConfig, typeof ${id}Schema>({
    method: '${operation.method}',
    url: '${operation.path.replace(/\{(\w+)\}/g, ':$1')}',
    bodyLimit: ${operation.bodyLimit},
    config: { operation: ${JSON.stringify({ id, security, originOptional, tooLarge })} },
    schema: ${id}Schema,
${invalidRequest ? `    validatorCompiler: adapter.validate('${invalidRequest}', { ${checks.join(', ')} }, ${JSON.stringify(literals)}),\n` : ''}\
    handler: (request, reply) =>
      adapter.${stream ? `stream(reply, '${stream}'` : 'send(reply'}, (signal) => ${id}(${handlerRequest(operation)})),
  });`;
}

export function routeRegistrations(document: Document, operations: Operation[]): Output {
  const schemes = Object.entries(document.components.securitySchemes);
  return {
    // Apart from the routes, so that the guard loads no validator.
    'generated/security.ts': `${banner}
/** The header or cookie that carries each security scheme's credential. */
export const credentialNames = ${JSON.stringify(Object.fromEntries(schemes.map(([scheme, { name }]) => [scheme, name])))} as const;

export type SecurityScheme = keyof typeof credentialNames;
`,
    'generated/routes.ts': `${banner}import type { JsonSchemaToTsProvider } from '@fastify/type-provider-json-schema-to-ts';
import type { FastifyInstance, FastifyReply, FastifySchemaCompiler, RouteGenericInterface } from 'fastify';
import type { DiagnosticCode } from './codes.ts';
import type { Answer, Awaitable, Handlers } from './handlers.ts';
import * as bodies from './requests/bodies.ts';
import * as parameters from './requests/parameters.ts';
import type { SecurityScheme } from './security.ts';
import type { Validator } from './validator.ts';

export interface Operation {
  readonly id: keyof Handlers;
  /** Any one of these opens the operation. With none, it needs no credential. */
  readonly security: readonly SecurityScheme[];
  readonly originOptional: boolean;
  /** The code for a body over the limit, where it is not the usual one. */
  readonly tooLarge?: DiagnosticCode;
}

export type StreamType = 'text/event-stream' | 'application/x-ndjson';

interface RouteConfig {
  operation: Operation;
}

export type Call<Result> = (signal: AbortSignal) => Awaitable<Result>;

/** What joins the handlers to Fastify. */
export interface Adapter {
  /** \`literalNames\` are the parameters whose text stands for an integer or a boolean. */
  validate(
    code: DiagnosticCode,
    validators: Record<string, Validator<unknown>>,
    literalNames: string[],
  ): FastifySchemaCompiler<unknown>;
  send(reply: FastifyReply, call: Call<Partial<Answer> & { status: number }>): Promise<void>;
  stream(reply: FastifyReply, type: StreamType, call: Call<Answer<200, AsyncIterable<object>>>): Promise<void>;
}

/** An operation without a handler gets no route. */
export function registerRoutes(fastify: FastifyInstance, handlers: Partial<Handlers>, adapter: Adapter): void {
  const app = fastify.withTypeProvider<JsonSchemaToTsProvider>();
${operations.map(registration).join('\n')}
}
`,
  };
}
