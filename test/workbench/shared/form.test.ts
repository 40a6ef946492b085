import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { shapeOf } from '../../../workbench/shared/form/shape.ts';
import {
  blankValue,
  canShow,
  seedValue,
  variantIndex,
  variantLabel,
} from '../../../workbench/shared/form/values.ts';
import { atPointer, childPointer, member, withMember } from '../../../workbench/ui/json.ts';

const of = (source) => {
  const schema = source instanceof z.ZodType ? z.toJSONSchema(source, { io: 'input' }) : source;
  return shapeOf(schema, schema);
};
const property = (shape, name) => shape.properties.find((each) => each.name === name).shape();

test.each([
  ['a bounded integer', z.int().min(1), { kind: 'integer', hint: 'integer ≥ 1' }],
  ['a boolean', z.boolean(), { kind: 'choice', options: [true, false] }],
  ['a union of literals', z.union([z.literal(1), z.literal('a')]), { kind: 'choice', options: [1, 'a'] }],
  [
    'a nullable string',
    z.string().nullable().describe('Who'),
    { kind: 'string', nullable: true, description: 'Who' },
  ],
  ['a null default', z.string().nullable().default(null), { kind: 'string', default: null }],
  ['a list of types', { type: ['number', 'null'] }, { kind: 'number', nullable: true }],
  [
    'nested unions',
    z.union([z.string(), z.number()]).nullable(),
    { kind: 'union', nullable: true, hint: 'string | number' },
  ],
  ['a tuple', z.tuple([z.string(), z.number()]), { kind: 'array', minItems: 2, maxItems: 2 }],
  ['anything', z.unknown(), { kind: 'json' }],
  [
    'a reference with its own words',
    {
      $ref: '#/$defs/a~1b%20c',
      description: 'Mine',
      $defs: { 'a/b c': { type: 'string', description: 'Theirs' } },
    },
    { kind: 'string', description: 'Mine' },
  ],
  ['a reference to nothing', { $ref: '#/missing%' }, { kind: 'json' }],
  ['a reference to itself', { $ref: '#' }, { kind: 'json' }],
])('reads %s', (_, schema, expected) => {
  expect(of(schema)).toMatchObject(expected);
});

test('joins the parts of allOf', () => {
  const shape = of({
    allOf: [
      { properties: { a: { type: 'string' } }, required: ['a'] },
      { properties: { a: { description: 'First' }, b: { type: 'number' } }, required: ['b'] },
    ],
  });
  expect(shape).toMatchObject({
    properties: [
      { name: 'a', required: true },
      { name: 'b', required: true },
    ],
  });
  expect(property(shape, 'a')).toMatchObject({ kind: 'string', description: 'First' });
});

test('follows a schema that contains itself, and seeds one that requires itself', () => {
  const shape = of({ type: 'object', required: ['next'], properties: { next: { $ref: '#' } } });
  expect(property(property(shape, 'next'), 'next').kind).toBe('object');
  expect(seedValue(shape)).toMatchObject({ next: { next: {} } });
  expect(canShow(of({ anyOf: [{ $ref: '#' }, { type: 'string' }] }), 'text')).toBe(true);
});

test('seeds only what is required and certain', () => {
  const schema = z.object({
    text: z.string(),
    limit: z.number().default(10),
    note: z.string().optional(),
    version: z.literal(2),
    tags: z.array(z.string()),
    options: z.object({ deep: z.boolean().optional() }),
    extra: z.object({ kind: z.literal('x') }).optional(),
  });
  expect(seedValue(of(schema))).toEqual({ version: 2, tags: [], options: {} });
});

test('finds the variant of a value by its tag, its keys or its type', () => {
  const shape = of(
    z.union([
      z.object({ kind: z.literal('a'), x: z.string() }),
      z.object({ kind: z.literal('b'), x: z.string() }),
      z.object({ y: z.string() }),
      z.number(),
    ]),
  );
  expect(shape.variants.map(variantLabel)).toEqual(['a', 'b', '{ y }', 'number']);
  expect([{ kind: 'b', x: '' }, { y: '' }, 4].map((value) => variantIndex(shape, value))).toEqual([1, 2, 3]);
  for (const [index, variant] of shape.variants.entries())
    expect(variantIndex(shape, blankValue(variant), index)).toBe(index);
});

test('knows when a control would lose a value', () => {
  expect(canShow(of(z.string()), 4)).toBe(false);
  expect(canShow(of(z.enum(['a'])), 'renamed')).toBe(false);
  expect(canShow(of(z.string()), null)).toBe(false);
  expect(canShow(of(z.string().nullable()), null)).toBe(true);
});

test('sets, finds and drops a field of any name', () => {
  const names = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', 'a/b', '~01'));
  fc.assert(
    fc.property(names, (name) => {
      const value = withMember({}, name, 1);
      expect(member({}, name)).toBeUndefined();
      expect(atPointer(JSON.parse(JSON.stringify(value)), childPointer('', name))).toBe(1);
      expect(Object.keys(withMember(value, name, undefined))).toEqual([]);
    }),
    { seed: 1 },
  );
});
