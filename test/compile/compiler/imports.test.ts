import { afterAll, beforeAll, expect, test } from 'vitest';
import { type LocalBuild, openLocalBuild } from '../../../server/invoke/invocations/local-build.ts';
import { scratchProject } from '../../support/project.ts';

/** Each case is the top of a tool module, which sets `value`. */
const cases: Record<string, [source: string, expected: unknown]> = {
  extensionless: ["import { one as value } from '../../../lib/one';", 1],
  folder: ["import { one as value } from '../../../lib';", 1],
  alias: ["import { one as value } from '@/lib/one.js';", 1],
  json: [
    "import data, { name } from '../../../data.json' with { type: 'json' }; const value = [data.list, name];",
    [[1], 'n'],
  ],
  commonjs: ["import legacy from '../../../legacy.js'; const value = legacy.two;", 2],
  package: ["import { three as value } from 'esm-package';", 3],
  namespace: ["import * as all from 'esm-namespace'; const value = [all.default, all.five];", [4, 5]],
  required: ["import shout, { sep } from 'cjs-package'; const value = [shout('a'), sep];", ['A', '/']],
  dynamic: ["const { one: value } = await import('../../../lib/one.ts');", 1],
  cycle: ["import { even } from '../../../lib/even.ts'; const value = even(4);", true],
  oddName: ["import value from '../../../lib/100% é.ts';", 'odd'],
  disposal: [
    'const value: string[] = []; { using _ = { [Symbol.dispose]: () => { value.push("gone"); } }; }',
    ['gone'],
  ],
  noNames: ["/* é */ export {} from '../../../lib/mark.ts'; const value = globalThis.mark;", 7],
  typesOnly: ["import { Shape } from 'not-installed'; const value: Shape = 6;", 6],
};

const project = scratchProject({
  'tsconfig.json': '{ // a comment\n"compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
  'src/lib/one.ts': 'export const one: number = 1;',
  'src/lib/mark.ts': 'globalThis.mark = 7;',
  'src/lib/index.ts': "export * from './one.ts';",
  'src/lib/even.ts':
    "import { odd } from './odd.ts'; export const even = (n: number) => n === 0 || odd(n - 1);",
  'src/lib/odd.ts':
    "import { even } from './even.ts'; export const odd = (n: number) => n !== 0 && even(n - 1);",
  'src/lib/100% é.ts': "export default 'odd';",
  'src/data.json': '\uFEFF{ "name": "n", "list": [1], "class": true }',
  'src/legacy.js': 'module.exports = { two: 2 };',
  'node_modules/esm-package/package.json': '{ "type": "module", "exports": { "import": "./index.js" } }',
  'node_modules/esm-package/index.js': 'export const three = 3;',
  'node_modules/esm-namespace/index.js': 'export default 4; export const five = 5;',
  'node_modules/cjs-package/index.js':
    "module.exports = (text) => text.toUpperCase(); module.exports.sep = require('path').posix.sep;",
  ...Object.fromEntries(
    Object.entries(cases).map(([name, [source]]) => [
      `src/mcp/notes/tools/${name}.ts`,
      `import { defineTool } from 'agent-bundle/routes';\n${source}\nexport default defineTool({}, () => ({ value }));`,
    ]),
  ),
});

let build: LocalBuild;
beforeAll(async () => {
  build = await openLocalBuild({ root: project.root });
  expect(build.diagnostics).toEqual([]);
});
afterAll(() => build.close().finally(project.remove));

test.each(Object.entries(cases))('a route can use an import of this kind: %s', async (name, [, expected]) => {
  const { result, diagnostics } = await build.invoke({ routeId: `tool:notes/${name}` });
  expect([result, diagnostics]).toEqual([{ value: expected }, []]);
});
