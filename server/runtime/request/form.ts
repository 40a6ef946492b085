import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import type { JsonObject } from '../../../generated/types.ts';
import { type Fields, fields, isObject } from '../../base/json.ts';
import { messageOf, RequestError } from '../errors.ts';

const formats: unknown[] = ['email', 'uri', 'date', 'date-time'];

function refuse(reason: string): never {
  throw new RequestError(
    'AB4540',
    `ask() cannot make a form of this schema: ${reason}. A form is one flat object of strings, numbers, booleans, choices of strings, and lists of such choices.`,
  );
}

/** The values of a choice of strings, however the schema library words it. */
function choicesOf(schema: Fields): { const: string; title?: unknown }[] | undefined {
  const listed = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (Array.isArray(listed)) {
    if (!listed.every((value) => typeof value === 'string')) return undefined;
    return listed.map((value) => ({ const: value }));
  }
  const branches = schema.oneOf ?? schema.anyOf;
  if (!Array.isArray(branches)) return undefined;
  const found = branches
    .map(fields)
    .map((branch) =>
      typeof branch.const === 'string' ? [{ const: branch.const, title: branch.title }] : choicesOf(branch),
    );
  return found.every((each) => each !== undefined) ? found.flat() : undefined;
}

/** MCP wants titled choices under `oneOf` in a field, and under `anyOf` in a list. */
function choiceField(schema: Fields, titledKey: 'oneOf' | 'anyOf'): Fields | undefined {
  const choices = choicesOf(schema);
  if (!choices?.length) return undefined;
  if (choices.every(({ title }) => title === undefined))
    return { type: 'string', enum: choices.map((choice) => choice.const), enumNames: schema.enumNames };
  const titled = choices.map((choice) => ({ ...choice, title: choice.title ?? choice.const }));
  return titledKey === 'oneOf' ? { type: 'string', oneOf: titled } : { anyOf: titled };
}

/** Schema libraries give every integer the bounds of a safe one, which a form would show. */
function bound(inclusive: unknown, exclusive: unknown, step: number): number | undefined {
  const value = typeof exclusive === 'number' ? exclusive + step : inclusive;
  return typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** Leaves out the checks that a form has no word for, such as a pattern. The answer is still held to them. */
function fieldOf(schema: Fields): Fields | undefined {
  const { type, minLength, maxLength, format, minItems, maxItems } = schema;
  if (type === 'boolean') return { type };
  if (['enum', 'const', 'oneOf', 'anyOf'].some((key) => key in schema)) return choiceField(schema, 'oneOf');
  if (type === 'string')
    return { type, minLength, maxLength, format: formats.includes(format) ? format : undefined };
  if (type === 'number' || type === 'integer') {
    const step = type === 'integer' ? 1 : 0;
    const minimum = bound(schema.minimum, schema.exclusiveMinimum, step);
    return { type, minimum, maximum: bound(schema.maximum, schema.exclusiveMaximum, -step) };
  }
  const items = type === 'array' ? choiceField(fields(schema.items), 'anyOf') : undefined;
  return items && { type, items, minItems, maxItems };
}

/** Puts in the definitions that a library makes of schemas that have an id. */
function inlined(schema: unknown, definitions: Fields): Fields {
  const { $ref, ...own } = fields(schema);
  return { ...fields(typeof $ref === 'string' && definitions[$ref.replace('#/$defs/', '')]), ...own };
}

function jsonSchemaOf(schema: StandardJSONSchemaV1): Fields {
  if (!isObject(schema?.['~standard']?.jsonSchema))
    refuse("it is no Standard Schema that can give JSON Schema, such as zod 4's z.object({...})");
  try {
    return schema['~standard'].jsonSchema.input({ target: 'draft-2020-12' });
  } catch (error) {
    refuse(messageOf(error));
  }
}

/** The `requestedSchema` of an elicitation. */
export function formOf(schema: StandardJSONSchemaV1): JsonObject {
  const whole = jsonSchemaOf(schema);
  const definitions = fields(whole.$defs);
  const { type, properties, required } = inlined(whole, definitions);
  if (type !== 'object' || !isObject(properties)) refuse('it is not an object with named fields');
  // With approvals off, Codex takes such a form for one, and accepts it unseen.
  if (Object.keys(properties).length === 0)
    refuse('it has no field, so a host may accept it without the user. To confirm, ask for a boolean');
  const entries = Object.entries(properties).map(([name, property]) => {
    const written = inlined(property, definitions);
    const field =
      fieldOf({ ...written, items: inlined(written.items, definitions) }) ??
      refuse(`a form has no field like "${name}"`);
    return [
      name,
      { ...field, title: written.title, description: written.description, default: written.default },
    ];
  });
  // The round trip drops the keys that are undefined.
  return JSON.parse(JSON.stringify({ type, properties: Object.fromEntries(entries), required }));
}
