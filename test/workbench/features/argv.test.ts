import { expect, test } from 'vitest';
import { projectArguments } from '../../../workbench/features/command/argv.ts';

const argument = (key, type, multiple = false) => ({ key, name: key, type, multiple, required: false });
const command = {
  positionals: [argument('first', 'string'), argument('rest', 'string', true)],
  flags: [argument('limit', 'integer'), argument('draft', 'boolean'), argument('tag', 'string', true)],
};

test.each([
  [{}, []],
  [{ first: 'a b', rest: ['c', ''] }, ['a b', 'c', '']],
  [{ limit: 0, draft: false, tag: ['x', 'y'] }, ['--limit', '0', '--no-draft', '--tag', 'x', '--tag', 'y']],
  [{ limit: -1, tag: ['--yes'] }, ['--limit=-1', '--tag=--yes']],
])('spells %j with positionals and flags', (input, words) => {
  expect(projectArguments(command, input, false)).toEqual(words);
});

test.each([
  [{ rest: ['skips the first'] }],
  [{ tag: [] }],
  [{ limit: '1' }],
  [{ limit: null }],
  [{ other: 1 }],
  [[1]],
])('gives %j, which no flag can carry, as --input', (input) => {
  expect(projectArguments(command, input, false)).toEqual(['--input', JSON.stringify(input)]);
});

test('confirms before a positional that looks like a flag', () => {
  expect(projectArguments(command, { first: '--help' }, true)).toEqual(['--yes', '--', '--help']);
});
