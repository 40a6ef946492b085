import {
  type Document,
  lookUp,
  type Parameter,
  type Response,
  resolveSchema,
  type Schema,
} from './document.ts';

const defaultBodyLimit = 64 * 1024;
export const streamTypes = ['text/event-stream', 'application/x-ndjson'];

/** One operation of the spec, with its references and defaults resolved. */
export interface Operation {
  id: string;
  transports: string[];
  method: string;
  path: string;
  tag: string;
  summary: string;
  description: string | undefined;
  /** The security schemes, of which any one opens the operation. */
  security: string[];
  originOptional: boolean;
  invalidRequest: string | undefined;
  bodyLimit: number;
  tooLarge: string | undefined;
  parameters: Parameter[];
  body: Schema | undefined;
  responses: (Response & { status: number })[];
  stream: string | undefined;
  /** The `type` of each message after which a stream is over. */
  endsWith: string[];
}

export function listOperations(document: Document): Operation[] {
  const { components } = document;
  return Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, source]) => {
      const id = source.operationId;
      const requirements = (source.security ?? document.security).map(Object.keys);
      const credentials = requirements.map((schemes) => schemes.filter((name) => name !== 'origin'));
      if (credentials.some(({ length }) => length > 1)) {
        throw new Error(`A security requirement of ${id} names more than one credential.`);
      }
      if ((source.parameters.length > 0 || source.requestBody) && !source['x-invalid-request']) {
        throw new Error(`${id} takes input, so it needs x-invalid-request.`);
      }
      const responses = Object.entries(source.responses).map(([status, response]) => ({
        ...('$ref' in response ? lookUp(components.responses, response.$ref) : response),
        status: Number(status),
      }));
      return {
        id,
        transports: source['x-transports'],
        method: method.toUpperCase(),
        path,
        tag: source.tags[0],
        summary: source.summary,
        description: source.description?.trim(),
        security: credentials.flat(),
        originOptional: !requirements.flat().includes('origin'),
        tooLarge: source['x-too-large'],
        invalidRequest: source['x-invalid-request'],
        bodyLimit: source['x-body-limit'] ?? defaultBodyLimit,
        parameters: source.parameters
          .map((parameter) =>
            '$ref' in parameter ? lookUp(components.parameters, parameter.$ref) : parameter,
          )
          .map((parameter) => ({ ...parameter, schema: resolveSchema(document, parameter.schema) })),
        body: source.requestBody?.content['application/json'].schema,
        responses,
        endsWith: source['x-ends-with'],
        stream: streamTypes.find((type) => responses.some(({ content }) => type in content)),
      };
    }),
  );
}

/** A schema for each part of the operation's input, in the order in which they are checked. */
export function inputSchemas({ parameters, body }: Operation): Record<string, Schema> {
  const key = (one: Parameter): string => (one.in === 'header' ? one.name.toLowerCase() : one.name);
  const objectOf = (place: Parameter['in']): Schema | undefined => {
    const own = parameters.filter((parameter) => parameter.in === place);
    if (own.length === 0) return undefined;
    return {
      type: 'object',
      additionalProperties: false,
      properties: Object.fromEntries(own.map((parameter) => [key(parameter), parameter.schema])),
      required: own.filter(({ required }) => required).map(key),
    };
  };
  const parts = { params: objectOf('path'), body, query: objectOf('query'), headers: objectOf('header') };
  return Object.fromEntries(Object.entries(parts).flatMap(([part, one]) => (one ? [[part, one]] : [])));
}
