import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { projectArguments, readArguments } from '../../../workbench/features/command/argv.ts';
import {
  childrenOf,
  messagesAt,
  objection,
  readText,
  withChild,
} from '../../../workbench/shared/form/model.ts';
import { parseJson } from '../../../workbench/shared/form/parse-json.ts';
import { anyShape, shapeOf } from '../../../workbench/shared/form/shape.ts';
import { canShow, optionLabels, variantIndex, variantValue } from '../../../workbench/shared/form/values.ts';
import { printJson, sameJson } from '../../../workbench/ui/json.ts';

const of = (source) => {
  const schema = source instanceof z.ZodType ? z.toJSONSchema(source, { io: 'input' }) : source;
  return shapeOf(schema, schema);
};
const pet = (kind) => ({
  type: 'object',
  properties: { kind: { const: kind, default: kind }, a: { type: 'string' } },
});
const pydantic = {
  $defs: { Cat: pet('cat'), Dog: pet('dog') },
  anyOf: [{ oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }] }, { type: 'null' }],
  default: null,
};
const schemas = [
  pydantic,
  z.json(),
  z.object({ a: z.tuple([z.string(), z.int()]), 'a/b': z.literal([1, '1', null]).optional() }),
  z.record(z.string(), z.union([z.array(z.string()), z.array(z.number())])),
  {
    $ref: '#/definitions/node',
    definitions: {
      node: {
        allOf: [{ properties: { a: { $ref: '#/definitions/node' }, kind: { type: ['number', 'string'] } } }],
      },
    },
  },
].map(of);

/** Builds a value anew from nothing but what each control shows. */
function reenter(declared, value) {
  const fitting = canShow(declared, value) ? declared : anyShape;
  if (value === undefined || (value === null && fitting.nullable)) return value;
  const shape = fitting.kind === 'union' ? fitting.variants[variantIndex(fitting, value)] : fitting;
  if (shape.kind === 'string') return value.replace(/\r\n?/g, '\n');
  if (shape.kind === 'choice') return shape.options.find((option) => sameJson(option, value));
  if (shape.kind !== 'object' && shape.kind !== 'array') return readText(shape, printJson(value)).value;
  return childrenOf(shape, value).reduce(
    (parent, child) => withChild(parent, child, reenter(child.shape, child.value)),
    shape.kind === 'array' ? value.map(() => null) : {},
  );
}

test('any value survives the round trip through the fields of any schema', () => {
  const keys = fc.constantFrom('a', 'kind', 'a/b', '__proto__', 'constructor', '');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.constantFrom('cat', 'dog', '1', 1, null, 'a\r\nb'), fc.jsonValue({ maxDepth: 0 })),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.array(fc.tuple(keys, tie('json')), { maxLength: 4 }).map(Object.fromEntries),
    ),
  }));
  const entries = (value) =>
    value && typeof value === 'object'
      ? [Array.isArray(value), new Map(Object.entries(value).map(([key, item]) => [key, entries(item)]))]
      : value;
  fc.assert(
    fc.property(fc.constantFrom(...schemas), json, (shape, made) => {
      const value = JSON.parse(JSON.stringify(made));
      expect(entries(reenter(shape, value))).toEqual(entries(value));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('another variant gets its own tag, and keeps the fields in common', () => {
  expect(variantValue(of(pydantic).variants[1], { kind: 'cat', a: 'Rex' })).toEqual({
    kind: 'dog',
    a: 'Rex',
  });
});

test('tells options of mixed types apart', () => {
  expect(optionLabels(of({ enum: [1, '1'] }))).toEqual(['1', '"1"']);
});

test.each(['9007199254740993', '[1e999]', '['.repeat(300) + ']'.repeat(300)])(
  'refuses JSON that it cannot send as typed (%#)',
  (text) => {
    expect(parseJson(text).error).toMatch(/too large|nests/);
  },
);

test.each([
  [z.int(), 1.5, 'Expected a whole number.'],
  [z.string().max(1), 'ab', 'Expected ≤ 1 character.'],
  [z.string().max(1), '😀', undefined],
  [z.enum(['a']), 'b', 'Not one of the options.'],
])('objects before a run (%#)', (schema, value, message) => {
  expect(objection(of(schema), value)).toBe(message);
});

test('an error without a field stands at the nearest one', () => {
  const errors = [
    { pointer: '/a', message: 'a: Wrong' },
    { pointer: '/b', message: 'b: Missing' },
  ];
  expect(messagesAt(errors, '', of(z.object({ a: z.string() })), {})).toEqual(['b: Missing']);
});

test('reads back the input that a command line spells', () => {
  const argument = (key, type, multiple = false) => ({ key, name: key, type, multiple, required: false });
  const command = {
    positionals: [argument('rest', 'string', true)],
    flags: [argument('n', 'integer'), argument('on', 'boolean'), argument('s', 'string')],
  };
  const inputs = fc.record({
    rest: fc.array(fc.string(), { minLength: 1 }),
    n: fc.integer(),
    on: fc.boolean(),
    s: fc.string(),
  });
  fc.assert(
    fc.property(inputs, (input) => {
      expect(readArguments(command, projectArguments(command, input, true))).toEqual(input);
    }),
    { seed: 1 },
  );
});
