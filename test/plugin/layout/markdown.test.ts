import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from 'yaml';
import {
  parseFrontmatter,
  readFrontmatter,
  readLooseMarkdown,
} from '../../../server/plugin/layout/markdown.ts';

const typed = [
  'true',
  'True',
  'FALSE',
  'null',
  'Null',
  'e1',
  '0x10',
  '1',
  '.inf',
  '-',
  '__proto__',
  'constructor',
];
const joined = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((each) => each.join(''));
const key = fc.oneof(joined('name', 'a', 'B', '-', '_', '1'), fc.constantFrom(...typed, 'k'.repeat(1100)));
const value = fc.oneof(
  joined('Use it', 'a', ' ', '  ', ',', '.', '(', ')', '/', "'", '-', '1'),
  joined('a', 'true', ' ', ': ', ' #', '"', '[', '\t', '\u017F'),
  fc.constantFrom(...typed),
);
const frontmatter = fc
  .array(fc.tuple(key, value), { minLength: 1, maxLength: 3 })
  .map((pairs) => pairs.map((pair) => `${pair.join(': ')}\n`).join(''));

test('frontmatter means what the YAML parser says, also where the parser is skipped', () => {
  const agrees = (yaml: string) => {
    const document = parseDocument(yaml, { logLevel: 'silent' });
    const parsed = parseFrontmatter(yaml);
    if (document.errors.length > 0) return void expect(parsed).toHaveProperty('error');
    const fields = { ...document.toJS() };
    const content = Buffer.from(`---\n${yaml}---\nBody`);
    expect(parsed).toEqual({ fields });
    expect(readLooseMarkdown(content).fields).toEqual(fields);
    expect(readFrontmatter({ path: 'a.md', content }).fields).toEqual(fields);
  };
  const examples = ['a: two  spaces\n', 'a: true \n', 'Null: a\n', 'a: b\na: c\n', 'a: false\n'];
  fc.assert(fc.property(frontmatter, agrees), { numRuns: 3000, examples: examples.map((each) => [each]) });
});

test.each([
  ['---\n---\nBody', {}, '\nBody'],
  ['\n--- \na: b\n---\t\n---\n', { a: 'b' }, '\n---\n'],
  ['---\na: |\n  ---\n---', { a: '---\n' }, ''],
])('a project and a plain plugin split %j alike', (text, fields, body) => {
  const content = Buffer.from(text);
  expect(readFrontmatter({ path: 'a.md', content })).toMatchObject({ fields, body });
  expect(readLooseMarkdown(content)).toMatchObject({ fields, body });
});
