import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { checkLayers } from './check.ts';
import * as layers from './order.ts';

const tops = new Set(layers.order.map((module) => module.split('/')[0]));
const paths = globSync(
  [...tops].map((top) => `${top}/**/*.{ts,tsx}`),
  { ignore: ['**/node_modules/**'] },
).sort();
const problems = checkLayers(new Map(paths.map((path) => [path, readFileSync(path, 'utf8')])), layers);
console.log(
  [...problems, `${paths.length} files, ${problems.length} against test/layers/order.ts.`].join('\n'),
);
process.exitCode = problems.length > 0 ? 1 : 0;
