import fc from 'fast-check';
import { mapValues, requestFault, resolve } from './spec.ts';

const anyJson = fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' });
const fourDigitYears = { min: new Date('0000-01-01T00:00:00Z'), max: new Date('9999-12-31T23:59:59Z') };

function strings({ pattern, format, minLength = 0, maxLength = 40 }) {
  if (format === 'date-time')
    return fc.date({ ...fourDigitYears, noInvalidDate: true }).map((date) => date.toISOString());
  // fast-check cannot generate from a lookaround. Ajv judges each request, so a near miss is one more case.
  if (pattern && !/\(\?<?[!=]/.test(pattern)) return fc.stringMatching(new RegExp(pattern));
  const length = { minLength, maxLength: Math.max(minLength, Math.min(maxLength, 40)) };
  return fc.oneof(fc.string(length), fc.string({ ...length, unit: 'grapheme' }));
}

function generated(schema, depth: number) {
  const inner = (child) => valuesOf(child, depth + 1);
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.oneOf ?? schema.anyOf) return fc.oneof(...(schema.oneOf ?? schema.anyOf).map(inner));
  if (schema.allOf) return fc.tuple(...schema.allOf.map(inner)).map((parts) => Object.assign({}, ...parts));
  if (Array.isArray(schema.type))
    return fc.oneof(...schema.type.map((type) => generated({ ...schema, type }, depth)));
  const { minimum: min, maximum: max } = schema;
  switch (schema.type) {
    case 'string':
      return strings(schema);
    case 'integer':
      return fc.integer({ min, max });
    case 'number':
      return fc.double({ min, max, noNaN: true, noDefaultInfinity: true });
    case 'boolean':
      return fc.boolean();
    case 'array':
      return fc.array(inner(schema.items ?? {}), {
        minLength: schema.minItems,
        maxLength: (schema.minItems ?? 0) + 3,
      });
    case 'object':
      if (!schema.properties && schema.additionalProperties === false) return fc.constant({});
      if (!schema.properties) return fc.dictionary(fc.string(), inner(schema.additionalProperties ?? {}));
      return fc.record(mapValues(schema.properties, inner), { requiredKeys: schema.required ?? [] });
    default:
      return anyJson;
  }
}

/** Values that aim to fit the schema, with its examples among them. */
export function valuesOf(reference, depth = 0) {
  const schema = resolve(reference);
  // A recursive schema has to stop somewhere.
  if (typeof schema !== 'object' || depth > 8) return anyJson;
  const shaped = generated(schema, depth);
  const values = schema.if ? shaped.filter((value) => !requestFault(schema, value)) : shaped;
  return schema.examples ? fc.oneof(values, fc.constantFrom(...schema.examples)) : values;
}

const awkward = [
  null,
  true,
  'true',
  '',
  ' ',
  0,
  -1,
  1.5,
  2 ** 53,
  '7',
  '0x10',
  '1e400',
  '../x',
  'a\0b',
  [],
  {},
];
const replacements = fc.oneof(fc.constantFrom(...awkward, 'x'.repeat(600)), anyJson);

/** The value with one change, at any depth: something replaced, dropped or added. */
export function mutationsOf(value) {
  if (typeof value !== 'object' || value === null) return replacements;
  const entries = Object.entries(value);
  const rebuild = (changed) =>
    Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
  return fc.oneof(
    replacements,
    replacements.map((added) => rebuild([...entries, ['undeclared', added]])),
    ...entries.flatMap(([key, item], index) => [
      fc.constant(rebuild(entries.toSpliced(index, 1))),
      mutationsOf(item).map((changed) => rebuild(entries.with(index, [key, changed]))),
    ]),
  );
}
