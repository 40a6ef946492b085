import { type Operation, parametersIn } from './operations.ts';
import { banner, type Output } from './output.ts';

function requestType(operation: Operation): string {
  const part = (name: string): string => `Part<'${operation.id}', '${name}'>`;
  const query = parametersIn(operation, 'query');
  const defaulted = query.filter(({ schema }) => 'default' in schema).map(({ name }) => `'${name}'`);
  const fields = [
    parametersIn(operation, 'path').length > 0 && `params: ${part('Params')}`,
    query.length > 0 && `query: Defaulted<${part('Querystring')}, ${defaulted.join(' | ') || 'never'}>`,
    parametersIn(operation, 'header').length > 0 && `headers: ${part('Headers')}`,
    operation.body && `body: ${part('Body')}`,
    'signal: AbortSignal',
  ];
  return `{ ${fields.filter(Boolean).join('; ')} }`;
}

function answerType({ id, responses, stream }: Operation): string {
  return responses
    .filter(({ status }) => status < 400)
    .map(({ status, content }) => {
      const reply = `Part<'${id}', 'Reply'>[${status}]`;
      if (Object.keys(content).length === 0) return `{ status: ${status}; body?: undefined }`;
      return `Answer<${status}, ${stream ? `AsyncIterable<${reply}>` : reply}>`;
    })
    .join(' | ');
}

/** hey-api's own map accepts a handler that returns nothing, so this one is derived from it. */
export function handlerInterface(operations: Operation[]): Output {
  const members = operations.map(
    (operation) => `  /** ${operation.method} ${operation.path} */
  ${operation.id}: (request: ${requestType(operation)}) => Awaitable<${answerType(operation)}>;`,
  );
  const groups = [...new Set(operations.map(({ tag }) => tag))].map((tag) => {
    const ids = operations.filter((operation) => operation.tag === tag).map(({ id }) => `'${id}'`);
    return `export type ${tag.replace(/\W+(\w)/g, (_, letter) => letter.toUpperCase())}Handlers = Pick<Handlers, ${ids.join(' | ')}>;`;
  });
  return {
    'generated/handlers.ts': `${banner}import type { FastifyRequest } from 'fastify';
import type { RouteHandlers } from './fastify.ts';

type Route<Id extends keyof RouteHandlers> =
  Parameters<RouteHandlers[Id]>[0] extends FastifyRequest<infer Generic> ? Generic : never;
type Part<Id extends keyof RouteHandlers, Name extends keyof Route<Id>> = NonNullable<Route<Id>[Name]>;
type Defaulted<Query, Name extends keyof Query> = Query & Required<Pick<Query, Name>>;
export type Awaitable<Value> = Value | Promise<Value>;

/** A success. A handler refuses by throwing. */
export interface Answer<Status extends number = number, Body = unknown> {
  status: Status;
  body: Body;
  headers?: Record<string, string>;
}

/** \`signal\` aborts when the response has ended or the client has gone. */
export interface Handlers {
${members.join('\n')}
}

// One group for each tag of the spec.
${groups.join('\n')}
`,
  };
}
