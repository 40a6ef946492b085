import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { validateAgentDocument } from '../../../generated/validators/agent-document.ts';
import { validateConfig } from '../../../generated/validators/config.ts';
import { schemaErrors } from '../../../server/base/diagnostics/schema-errors.ts';

function explain(validate, value: unknown) {
  expect(validate(value)).toBe(false);
  return schemaErrors(validate.errors, 'It').map(({ pointer, message }) => `${pointer}: ${message}`);
}

test('every mistake in a config is named once', () => {
  const config = { plugin: { 'a/b': 1 }, targets: ['claude', 7], skills: [''], output: 'dist' };
  expect(explain(validateConfig, config)).toEqual([
    '/plugin/name: `plugin.name` is required.',
    '/plugin/a~1b: `plugin.a/b` is not a known field.',
    '/targets/1: `targets[1]` must be one of "claude", "codex", "cursor", "portable".',
    '/skills/0: `skills[0]` must not be empty.',
    '/output: `output` must be an object.',
  ]);
  expect(explain(validateConfig, undefined)).toEqual([': It must be an object.']);
});

test('a tagged union reports the branch that its tag names', () => {
  const root = { kind: 'result', children: [{ kind: 'progress', completed: '1' }] };
  expect(explain(validateAgentDocument, { version: 1, status: 'success', root })).toEqual([
    '/root/children/0/completed: `root.children[0].completed` must be a number.',
  ]);
});

test.each([
  [7, ['/app: `app` must be a string or an object.']],
  [{}, ['/app/entry: `app.entry` is required.']],
])('a union without a tag explains %j in one line', (app, expected) => {
  const union = { oneOf: [{ type: 'string' }, { type: 'object', required: ['entry'] }] };
  const validate = new Ajv2020({ allErrors: true, strict: false }).compile({ properties: { app: union } });
  expect(explain(validate, { app })).toEqual(expected);
});
