import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { testFolder } from '../support/build.ts';
import { runCli } from '../support/cli.ts';
import { repositoryRoot } from '../support/project.ts';
import { startServer } from '../support/server.ts';

const tool = (rest: string) => `import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineTool(${rest});`;

const app = (
  code: string,
) => `import { createAppClient, type ToolInput, type ToolResult } from 'agent-bundle/app';
const client = createAppClient({ appInfo: { name: 'board', version: '1' } });
type Same<A, B> = [A, B, 0 extends 1 & A ? 'any' : 1] extends [B, A, 1] ? true : false;
${code}`;

const board = 'src/mcp/notes/apps/board.ts';

function project(code: string, files: Record<string, string> = {}, types = ['.agent-bundle/types.ts']) {
  const folder = testFolder();
  const compilerOptions = {
    target: 'es2023',
    module: 'preserve',
    jsx: 'react-jsx',
    jsxImportSource: 'agent-bundle',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  };
  folder.write({
    'package.json': '{ "type": "module", "version": "1.0.0" }',
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['src'], files: types }),
    'agent-bundle.config.ts': "export default { plugin: { name: 'notes' } };",
    'src/mcp/notes/tools/count.ts': tool('{}, async () => ({ notes: [1].length, tags: ["a"] })'),
    'src/mcp/notes/tools/add.tsx': tool(`{
      inputSchema: z.object({ text: z.string(), times: z.number().default(1) }),
      resultSchema: z.object({ id: z.number().default(0), more: z.json().optional() }),
    }, () => <Agent.Result value={{}} />`),
    [board]: app(code),
    ...files,
  });
  mkdirSync(folder.path('node_modules'));
  symlinkSync(repositoryRoot, folder.path('node_modules/agent-bundle'), 'junction');
  symlinkSync(join(repositoryRoot, 'node_modules/zod'), folder.path('node_modules/zod'), 'junction');
  const tsc = (compiler = 'ts7') =>
    spawnSync(process.execPath, [join(repositoryRoot, 'node_modules', compiler, 'bin/tsc')], {
      cwd: folder.root,
      encoding: 'utf8',
    }).stdout;
  return { ...folder, tsc };
}

test('a misspelt tool, input field or result field fails tsc', async () => {
  const { root, tsc } = project(
    `const { id } = await client.call('tool:notes/add', { text: 'a' }, { timeoutMs: 1 });
    const show = ({ notes }: { notes: number; tags: string[] }) => notes + id;
    show(await client.call('tool:notes/count'));
    client.onToolResult('tool:notes/count', show);
    client.onToolInput('tool:notes/add', ({ text }) => text.trim());
    true satisfies Same<ToolInput<'tool:notes/add'>, { text: string; times?: number }>;
    true satisfies Same<ToolResult<'tool:notes/add'>['id'], number>;
    true satisfies Same<ToolResult<'tool:notes/dated'>, { rows: { at: string; raw: unknown }[] }>;
    true satisfies Same<ToolResult<'tool:notes/text'>, undefined>;
    true satisfies Same<ToolResult<'tool:notes/view'>, unknown>;
    ${[
      "client.call('tool:notes/cuont')",
      "client.call('tool:ntoes/count')",
      "client.call('tool:notes/_helper')",
      "client.call('tool:notes/add')",
      "client.call('tool:notes/add', { text: 'a', tmies: 2 })",
      "client.call('tool:notes/add', { text: 1 })",
      "client.call('tool:notes/count', { text: 'a' })",
      "(await client.call('tool:notes/add', { text: 'a' })).di",
      "(await client.call('tool:notes/count')).ntoes",
      "client.onToolInput('tool:notes/add', ({ txet }) => txet)",
      "client.onToolResult('tool:notes/add', ({ di }) => di)",
      "client.onToolError('tool:notes/dad', () => {})",
    ]
      .map((mistake) => `// @ts-expect-error\n${mistake};`)
      .join('\n')}`,
    {
      'src/mcp/notes/tools/_helper.ts': 'export default 1;',
      'src/mcp/notes/tools/dated.ts': tool(
        '{}, () => ({ rows: [1].map((raw: unknown) => ({ at: new Date(), raw })) })',
      ),
      'src/mcp/notes/tools/text.ts': tool("{}, () => 'Done.'"),
      'src/mcp/notes/tools/view.tsx': tool('{}, () => <Agent.Result value={{ a: 1 }} />'),
    },
  );
  expect(await runCli(root, 'types')).toMatchObject({ code: 0, stdout: 'Wrote .agent-bundle/types.ts\n' });
  expect([tsc(), tsc('typescript')]).toEqual(['', '']);
});

test('types that are missing or out of date pass nothing', async () => {
  const { root, path, write, tsc } = project("(await client.call('tool:notes/count')).notes;");
  expect(tsc()).toMatch(/types\.ts' not found/);
  await runCli(root, 'types');
  expect(tsc()).toBe('');
  write({ 'src/mcp/notes/tools/count.ts': tool('{}, () => ({ total: 1 })') });
  expect(tsc()).toContain("Property 'notes' does not exist");
  rmSync(path('src/mcp/notes/tools/count.ts'));
  expect(tsc()).toContain('Cannot find module');
  write({ [board]: 'const = ;' });
  expect(await runCli(root, 'types')).toMatchObject({ code: 1, stderr: expect.stringContaining('AB4770') });
});

test("a handwritten server's tools, and a project without the types, take the author's word", async () => {
  const declared = (id: string) => `(await client.call<{ hits: number }>('${id}', { any: 1 })).hits;`;
  const mixed = project(
    `${declared('tool:search/find')}
    // @ts-expect-error
    ${declared('tool:notes/find')}`,
    {
      'agent-bundle.config.ts':
        "export default { plugin: { name: 'notes' }, mcp: { servers: { search: { command: 'search' } } } };",
    },
  );
  await runCli(mixed.root, 'types');
  expect(mixed.tsc()).toBe('');
  expect(project(declared('tool:notes/count'), {}, [board]).tsc()).toBe('');
});

test('the dev server writes them', async () => {
  const notes = project("await client.call('tool:notes/cuont');");
  const server = await startServer(notes);
  onTestFinished(() => server.close());
  await server.built();
  expect(notes.tsc()).toContain('tool:notes/cuont');
  notes.write({ 'src/mcp/notes/tools/cuont.ts': tool('{}, () => {}') });
  await expect.poll(() => notes.tsc(), { timeout: 20_000 }).toBe('');
});
