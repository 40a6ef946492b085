import { expect, test } from 'vitest';
import { z } from 'zod';
import { formOf } from '../../server/runtime/request/form.ts';

const titled = z.union([z.literal('a').meta({ title: 'A' }), z.literal('b')]);
const choices = [
  { const: 'a', title: 'A' },
  { const: 'b', title: 'b' },
];

test.each([
  [z.email().describe('Yours'), { type: 'string', format: 'email', description: 'Yours' }],
  [z.uuid(), { type: 'string' }],
  [z.string().regex(/^a/).max(3).transform(Number), { type: 'string', maxLength: 3 }],
  [z.int().positive(), { type: 'integer', minimum: 1 }],
  [z.number().lt(2), { type: 'number', maximum: 2 }],
  [z.literal(true), { type: 'boolean' }],
  [z.literal('a'), { type: 'string', enum: ['a'] }],
  [
    z.enum(['a', 'b']).meta({ id: 'Letter', title: 'Letter' }),
    { type: 'string', enum: ['a', 'b'], title: 'Letter' },
  ],
  [titled, { type: 'string', oneOf: choices }],
  [z.array(titled).min(1), { type: 'array', items: { anyOf: choices }, minItems: 1 }],
])('field %# has only the words that a form knows', (field, expected) => {
  expect(formOf(z.strictObject({ field }))).toEqual({
    type: 'object',
    properties: { field: expected },
    required: ['field'],
  });
});

test.each([
  [z.object({ field: z.array(z.string()) }), 'no field like "field"'],
  [z.object({ field: z.string().nullable() }), 'no field like "field"'],
  [z.object({ field: z.literal([1, 2]) }), 'no field like "field"'],
  [z.object({ field: z.date() }), 'Date cannot be represented'],
  [z.record(z.string(), z.string()), 'not an object with named fields'],
  [z.object({}), 'may accept it without the user'],
  [z.boolean(), 'not an object with named fields'],
  [{ type: 'object' }, 'no Standard Schema'],
  [undefined, 'no Standard Schema'],
])('schema %# is refused', (schema, reason) => {
  expect(() => formOf(schema)).toThrow(
    expect.objectContaining({ code: 'AB4540', message: expect.stringContaining(reason) }),
  );
});
