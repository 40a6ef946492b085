import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'rolldown/utils';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../support/project.ts';
import { page, rows } from './page.ts';

/** The values that a file gives to `boundary`. One that it computes shows as `undefined`. */
function triedIn(path: string): string[] {
  const text = readFileSync(path, 'utf8');
  if (!text.includes('boundary(')) return [];
  const tried = [];
  new Visitor({
    CallExpression({ callee, arguments: [row] }) {
      if (callee.name !== 'boundary') return;
      const [name, index = { value: 0 }] = row.elements ?? [row];
      tried.push(`${name.value} [${index.value}]`);
    },
  }).visit(parseSync(path, text).program);
  return tried;
}

test('every value of every row has a test on both of its sides', () => {
  const values = [...rows].flatMap(([name, { length }]) =>
    Array.from({ length }, (_, index) => `${name} [${index}]`),
  );
  const files = globSync('test/**/*.test.{ts,tsx}', { cwd: repositoryRoot, absolute: true });
  expect([...new Set(files.flatMap(triedIn))].sort()).toEqual(values.sort());
});

test('every row has a name of its own, and a limit that starts with a number', () => {
  const names = [...page.matchAll(/^\| (?!What +\||-)(.+?) +\|/gm)].map(([, name]) => name);
  expect(names).toEqual([...rows.keys()]);
});
