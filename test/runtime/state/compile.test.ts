import { expect, test } from 'vitest';
import { compile } from '../../support/build.ts';

const factory = 'export default () => 1;';
const state = (more = '') => `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';
const tree = z.object({ get children() { return z.array(tree); } });
export default defineState({ id: 'tree', lifetime: 'process', schema: tree, initial: { children: [] },
  events: { reset: z.null() }, reduce: (state) => state, ...{ ${more} } });`;

test('the manifest lists providers, layouts and state, however their files were saved', async () => {
  const { plugin, diagnostics } = await compile({
    'src/Providers/Git_status.ts': `\uFEFF\r\n${factory}\r\n`,
    'src/Providers/_helper.ts': '',
    'src/Providers/README.md': '',
    'src/Layout.TSX': factory,
    'src/State.ts': `\uFEFF${state('version: 2, migrations: { 2: (old) => old }').replaceAll('\n', '\r\n')}`,
  });
  expect(diagnostics).toEqual([]);
  expect(plugin.manifest.routes).toMatchObject({
    providers: [{ id: 'provider:Git_status', name: 'gitStatus' }],
    layouts: [{ id: 'layout:root', source: 'src/Layout.TSX' }],
    state: { id: 'tree', lifetime: 'process', version: 2 },
  });
});

test('each misplaced or wrong module is reported', async () => {
  const { diagnostics } = await compile({
    'src/providers/a-b.ts': factory,
    'src/providers/aB.ts': factory,
    'src/providers/deep/one.ts': factory,
    'src/providers/value.ts': 'export default {};',
    'src/layout.tsx': 'export const layout = 1;',
    'src/state.ts': 'export default {};',
  });
  expect(diagnostics.map(({ code, sourcePath }) => `${code} ${sourcePath}`).sort()).toEqual([
    'AB4101 src/providers/aB.ts',
    'AB4500 src/providers/deep',
    'AB4501 src/layout.tsx',
    'AB4501 src/providers/value.ts',
    'AB4502 src/state.ts',
  ]);
});

test.each([
  [`lifetime: 'forever'`, 'workspace'],
  ['initial: {}', '`initial` does not fit'],
  ['events: { reset: {} }', 'events.reset'],
  ['version: 3, migrations: { 2: (old) => old }', 'needs `migrations[3]`'],
  ['migrations: { 1: (old) => old }', 'would never run'],
])('a state with %s does not build', async (more, words) => {
  const { diagnostics } = await compile({ 'src/state.ts': state(more) });
  expect(diagnostics).toMatchObject([{ code: 'AB4502', message: expect.stringContaining(words) }]);
});
