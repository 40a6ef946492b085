import fc from 'fast-check';
import { mutationsOf, valuesOf } from './arbitraries.ts';
import { type Operation, operations, requestFault, resolve, valueAt } from './spec.ts';

/** What a caller chooses of a request. Parameters are text, as on the wire. */
export interface Call {
  parameters: Record<string, string>;
  body?: unknown;
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

function fromText(text: string, schema) {
  const { type } = resolve(schema);
  if (type === 'integer') return /^-?(0|[1-9]\d*)$/.test(text) ? Number(text) : text;
  if (type === 'boolean') return text === 'true' || (text === 'false' ? false : text);
  return text;
}

export function isValid(operation: Operation, { parameters, body }: Call) {
  const fits = ({ name, schema, required }) =>
    name in parameters ? !requestFault(schema, fromText(parameters[name], schema)) : !required;
  return operation.parameters.every(fits) && !(operation.body && requestFault(operation.body, body));
}

/** Text that HTTP delivers unchanged in that place, and that still names the same operation. */
function travels(text: string, place: string) {
  if (place === 'header') return /^[!-~]([ -~]*[!-~])?$/.test(text);
  return text.isWellFormed() && (place !== 'path' || !/^\.{0,2}$/.test(text));
}

const textsFor = (parameter, values) => values.map(asText).filter((text) => travels(text, parameter.in));

/** Calls made from the schemas, mixed with `examples`. */
export function plainCalls(operation: Operation, examples: Call[]) {
  const parameters = fc.record(
    Object.fromEntries(
      operation.parameters.map((each) => [each.name, textsFor(each, valuesOf(each.schema))]),
    ),
    { requiredKeys: operation.parameters.filter(({ required }) => required).map(({ name }) => name) },
  );
  const made = fc.record({ parameters, ...(operation.body && { body: valuesOf(operation.body) }) });
  return fc.oneof({ arbitrary: made, weight: 3 }, { arbitrary: fc.constantFrom(...examples), weight: 1 });
}

/** Almost any text is a valid name, so a parameter with a longest length is mostly made too long. */
function parameterMutations(schema) {
  const { maxLength } = resolve(schema);
  if (maxLength === undefined) return mutationsOf(null);
  const tooLong = fc.string({ minLength: maxLength + 1, maxLength: maxLength + 8 });
  return fc.oneof(mutationsOf(null), { arbitrary: tooLong, weight: 3 });
}

/** Plain calls with one parameter, or one part of the body, changed. */
export function mutatedCalls(operation: Operation, examples: Call[]) {
  return plainCalls(operation, examples).chain((call) =>
    fc.oneof(
      ...operation.parameters.map((each) =>
        textsFor(each, parameterMutations(each.schema)).map((text) => ({
          ...call,
          parameters: { ...call.parameters, [each.name]: text },
        })),
      ),
      ...(operation.body ? [mutationsOf(call.body).map((body) => ({ ...call, body }))] : []),
    ),
  );
}

function writtenExamples(operation: Operation): Call[] {
  const first = (schema) => resolve(schema).examples ?? fc.sample(valuesOf(schema), { seed: 1, numRuns: 1 });
  const parameters = Object.fromEntries(
    operation.parameters
      .filter(({ required }) => required)
      .map(({ name, example, schema }) => [name, asText(example ?? first(schema)[0])]),
  );
  return operation.body ? first(operation.body).map((body) => ({ parameters, body })) : [{ parameters }];
}

const links = operations.flatMap((source) =>
  Object.entries(source.responses).flatMap(([status, response]) =>
    Object.values(response.links ?? {})
      .filter((link) => link.parameters ?? link.requestBody)
      .map((link) => ({ ...link, source, status: Number(status) })),
  ),
);

/** A link's fields with their `$response.body#/...` expressions filled in, unless one points at nothing. */
function evaluate(fields = {}, body) {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    String(value).startsWith('$response.body#') ? valueAt(body, value) : value,
  ]);
  return entries.some(([, value]) => value === undefined) ? undefined : entries;
}

/** Calls that should succeed: first those with real ids, got by following the spec's links, then its examples. */
export async function* examplesOf(
  operation: Operation,
  send,
  visited: Operation[] = [],
): AsyncGenerator<Call> {
  const written = writtenExamples(operation);
  const route = [...visited, operation];
  for (const link of links) {
    if (link.operationId !== operation.id || route.includes(link.source)) continue;
    for await (const call of examplesOf(link.source, send, route)) {
      const { status, body } = await send(link.source, call);
      const [parameters, fields] = [evaluate(link.parameters, body), evaluate(link.requestBody, body)];
      if (status !== link.status || !parameters || !fields) continue;
      yield {
        parameters: {
          ...written[0].parameters,
          ...Object.fromEntries(parameters.map(([name, value]) => [name, asText(value)])),
        },
        body: operation.body && { ...written[0].body, ...Object.fromEntries(fields) },
      };
      break;
    }
  }
  yield* written;
}
