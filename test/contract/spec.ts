import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import spec from '../../generated/openapi.json' with { type: 'json' };

export { spec };

export const valueAt = (value, pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .reduce((parent, key) => parent?.[key.replaceAll('~1', '/').replaceAll('~0', '~')], value);

export const resolve = (node) => (node?.$ref ? resolve(valueAt(spec, node.$ref)) : node);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

const schemesOf = (operation) => (operation.security ?? spec.security).flatMap(Object.keys);

export const operations = Object.entries(spec.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({
    id: operation.operationId,
    method: method.toUpperCase(),
    path,
    parameters: (operation.parameters ?? []).map(resolve),
    body: resolve(operation.requestBody)?.content['application/json'].schema,
    bodyLimit: operation['x-body-limit'] ?? 64 * 1024,
    responses: mapValues(operation.responses, resolve),
    schemes: schemesOf(operation).filter((name) => name !== 'origin'),
    origin: operation['x-origin'] ?? (schemesOf(operation).includes('origin') ? 'required' : 'optional'),
    tooLargeCode: operation['x-too-large'] ?? 'AB8010',
    invalidCode: operation['x-invalid-request'],
  })),
);

export type Operation = (typeof operations)[number];

/** These succeed only where a real host can start, which `terminals.hosts.test.ts` arranges. */
export const needsHost = ({ id }: Operation) => id.endsWith('HostSession');

/** The schema of a whole value, with its undeclared fields forbidden. */
function closed(schema) {
  const hasShape = ['$ref', 'properties', 'allOf', 'oneOf', 'anyOf'].some((keyword) => schema[keyword]);
  return hasShape ? { ...closedWithin(schema), unevaluatedProperties: false } : closedWithin(schema);
}

/** A named schema or a branch stays open itself, since `allOf` may add fields to it. */
function closedWithin(schema) {
  if (typeof schema !== 'object') return schema;
  return mapValues(schema, (value, keyword) => {
    if (keyword === 'properties') return mapValues(value, closed);
    if (keyword === 'items' || keyword === 'additionalProperties') return closed(value);
    return ['allOf', 'oneOf', 'anyOf'].includes(keyword) ? value.map(closedWithin) : value;
  });
}

function checker(schemas, prepare) {
  const ajv = addFormats(new Ajv2020({ strict: false }));
  ajv.addSchema({ components: { schemas } }, 'spec');
  const compiled = new Map();
  return (schema, value): string | undefined => {
    const text = JSON.stringify(prepare(schema)).replaceAll('"#/components/', '"spec#/components/');
    if (!compiled.has(text)) compiled.set(text, ajv.compile(JSON.parse(text)));
    const validate = compiled.get(text);
    if (validate(value)) return undefined;
    return validate.errors
      .map(({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`)
      .join('\n');
  };
}

/** Why a value of a request breaks its schema, if it does. */
export const requestFault = checker(spec.components.schemas, (schema) => schema);

/** The same for a response. The spec leaves these open for later releases, but today's server must declare all it sends. */
export const responseFault = checker(mapValues(spec.components.schemas, closedWithin), closed);
