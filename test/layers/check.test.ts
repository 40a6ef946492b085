import { expect, test } from 'vitest';
import { checkLayers } from './check.ts';

const layers = {
  order: ['low', 'middle', 'middle/sealed', 'high', 'top'],
  narrowed: { top: ['high'] },
  wrapped: { fastify: ['high'], 'middle/sealed': ['middle/sealed'] },
};
const check = (files: Record<string, string>) => checkLayers(new Map(Object.entries(files)), layers);

test('imports that run down the table pass', () => {
  const files = {
    'low.ts': "import 'node:fs';",
    'high/a.ts': "import '../low.ts'; import './b.ts'; import 'fastify';",
    'top/a.ts': "import '../high/a.ts';",
  };
  expect(check(files)).toEqual([]);
});

test.each([
  "import { a } from '../high/a.ts';",
  "import type { A } from '../high/a.ts';",
  "export type { A } from '../high/a.ts';",
  "export * from '../high/a.ts';",
  "const load = () => import('../high/a.ts');",
  "type A = import('../high/a.ts').A;",
  "const page = <p>It's {lazy(() => import('../high/a.ts'))}</p>;",
])('an upward import is found in %s', (source) => {
  expect(check({ 'low/a.tsx': source })).toEqual(['low/a.tsx imports high/a.ts, but high stands above low']);
});

test.each([
  [{ 'top/a.ts': "import '../low/a.ts';" }, 'top/a.ts imports low/a.ts, which top may not'],
  [{ 'low/a.ts': "import 'fastify/a';" }, 'low/a.ts imports fastify/a, which is for high alone'],
  [
    { 'high/a.ts': "import '../middle/sealed/a.ts';" },
    'high/a.ts imports middle/sealed/a.ts, which is for middle/sealed alone',
  ],
  [{ 'lower/a.ts': '' }, 'lower/a.ts is in no module of the table'],
  [
    { 'low/a.ts': "import '../test/a.ts';" },
    'low/a.ts imports test/a.ts, which is in no module of the table',
  ],
  [
    { 'low/a.ts': "import type { B } from './b.ts';", 'low/b.ts': "import './a.ts';" },
    'cycle: low/a.ts -> low/b.ts -> low/a.ts',
  ],
])('%j breaks the layers', (files, problem) => {
  expect(check(files)).toEqual([problem]);
});
