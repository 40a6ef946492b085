import { expect, test } from 'vitest';
import { fileNodes } from '../../../workbench/features/artifacts/file-nodes.ts';
import { diffLines } from '../../../workbench/ui/diff-lines.ts';

test.each([
  ['a changed line', 'a\nb', 'a\nc', ['same 1 1 a', 'removed 2 - b', 'added - 2 c']],
  ['a new text', '', 'a', ['added - 1 a']],
  ['an emptied text', 'a\n', '', ['removed 1 - a']],
  ['a line ending', 'a\r\n', 'a\n', ['removed 1 - a\r', 'added - 1 a']],
  ['a last newline', 'a\n', 'a', ['removed 1 - a', 'added - 1 a', 'note - - No newline at end of file']],
  [
    'a late change',
    '1\n2\n3\n4\n',
    '1\n2\n3\n4\n5\n',
    ['gap - - ⋯', 'same 2 2 2', 'same 3 3 3', 'same 4 4 4', 'added - 5 5'],
  ],
])('numbers the lines of %s', (_, first, second, expected) => {
  const lines = diffLines(first, second);
  expect(
    lines.map(({ kind, before = '-', after = '-', text }) => `${kind} ${before} ${after} ${text}`),
  ).toEqual(expected);
});

test('declines texts that are too long to compare', () => {
  expect(diffLines('x'.repeat(4_000_000), 'y')).toBeUndefined();
});

test('puts folders before files, joins lone folders, and filters by every word', () => {
  const files = ['a.txt', 'b/c/10.md', 'b/c/9.md', 'b'].map((path) => ({ path }));
  const labels = (nodes) => nodes.flatMap(({ label, children }) => [label, ...labels(children)]);
  expect(labels(fileNodes(files, ''))).toEqual(['b/c', '9.md', '10.md', 'a.txt', 'b']);
  expect(labels(fileNodes(files, ' MD 9'))).toEqual(['b/c', '9.md']);
});
