import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { readStored, tryReadStored } from '../../../server/base/store/files.ts';
import { defineFormat } from '../../../server/base/store/format.ts';
import { testFolder } from '../../support/build.ts';

const validate = new Ajv().compile({
  type: 'object',
  required: ['version', 'tags'],
  additionalProperties: false,
  properties: { version: { const: 4 }, tags: { type: 'array', items: { type: 'string' } } },
});
// Version 3 only allowed more than version 2, so no step starts from 2.
const notes = defineFormat({
  version: 4,
  validate,
  upgrades: {
    1: ({ label, ...rest }) => ({ ...rest, tag: label }),
    3: ({ tag, ...rest }) => ({ ...rest, tags: [tag] }),
  },
});

test.each([
  { label: 'a' },
  { version: 1, label: 'a' },
  { version: 2, tag: 'a' },
  { version: 3, tag: 'a' },
  { version: 4, tags: ['a'] },
])('%j takes each step from its version on', (document) => {
  expect(notes.open(Object.freeze(document))).toEqual({ value: { version: 4, tags: ['a'] } });
});

test('what the steps give is validated', () => {
  expect(notes.open({ version: 1, label: 5 })).toMatchObject({ errors: [{ instancePath: '/tags/0' }] });
});

test.each([0, -1, 1.5, 4.5, '5'])('the version %j is damage, and is not upgraded', (version) => {
  expect(notes.open({ version, tags: [] })).toMatchObject({ errors: [{ instancePath: '/version' }] });
});

test.each([null, [], 'text', undefined])('%j is no document', (document) => {
  expect(notes.open(document)).toMatchObject({ errors: [{ keyword: 'type' }] });
});

test.each([
  ['{"version":5,"other":true}', 'has version 5, and this release reads version 4.'],
  ['{"version":4}', 'is damaged. `tags` is required.'],
  ['{"version":4,', 'is damaged. It is not JSON.'],
])('the file %s is refused with the code and the reason', (text, reason) => {
  const folder = testFolder();
  folder.write({ 'notes.json': text });
  const path = folder.path('notes.json');
  expect(() => readStored(notes, path, 'AB8078')).toThrow(
    expect.objectContaining({ code: 'AB8078', message: `${path} ${reason}` }),
  );
  expect(tryReadStored(notes, path)).toBeUndefined();
});
