import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { subsetDifferences } from '../../../server/invoke/fixtures/differences.ts';
import { testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import { repositoryRoot, toolSource } from '../../support/project.ts';
import { everyKind, routeSource } from '../fixtures/plugin.ts';

const pick = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, everyKind[path]]));
const counter = pick('src/state.ts', 'src/mcp/notes/tools/count.tsx');
const mutating = (config: string) =>
  routeSource(
    `defineTool({ ${config} }, () => process.getBuiltinModule('node:fs').writeFileSync('ran', ''))`,
  );

/** A handwritten server whose one tool takes anything. */
const laxServer = `require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'lax', version: '1' } },
    'tools/list': { tools: [{ name: 'any', annotations: { readOnlyHint: true }, inputSchema: { type: 'object', required: ['a'] } }] },
  }[method] ?? { content: [] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test.each([
  [{ a: { b: 1 } }, { a: { b: 1, c: 2 }, d: 3 }, []],
  [[{ a: 1 }], [{ a: 2, b: 1 }], ['r[0].a']],
  [[1], [1, 2], ['r']],
  [{ 'a b': null, constructor: {} }, {}, ['r["a b"]', 'r.constructor']],
  [{}, [], ['r']],
])('%j against %j differs at %j', (expected, actual, paths) => {
  expect(subsetDifferences('r', expected, actual).map(({ path }) => path)).toEqual(paths);
});

test('check finds each fault, and runs no tool on input that it would take', async () => {
  const servers = {
    lax: { command: 'node', args: ['-e', laxServer] },
    dead: { command: 'node', args: ['-e', 'console.error("No key."); process.exit(1)'] },
  };
  const project = testProject({
    ...counter,
    ...pick('src/mcp/notes/prompts/review.ts'),
    'agent-bundle.config.ts': `export default ${JSON.stringify({ plugin: { name: 'notes' }, targets: ['claude'], mcp: { servers } })};`,
    'src/events/stop.ts': routeSource(`events.stop({}, () => { throw new Error('Broken.'); })`),
    'src/mcp/notes/tools/coerces.ts': mutating(
      'inputSchema: z.object({ on: z.coerce.boolean().optional() })',
    ),
    'src/mcp/notes/tools/lies.ts': mutating(`inputJsonSchema: { type: 'object', required: ['a'] }`),
    'src/mcp/notes/tools/strict.ts': mutating('inputSchema: z.object({ a: z.string() })'),
    'fixtures/tool/notes/count/first.json': '{"expect": {"result": {"count": 1}}}',
    'fixtures/tool/notes/count/fresh.json': '{"expect": {"result": {"count": 1}}}',
    'fixtures/tool/notes/count/refused.json':
      '{"input": {"text": 1}, "expect": {"outcome": "represented-error"}}',
    'fixtures/tool/notes/count/unexpected.json': '{"input": {"text": 1}}',
    'fixtures/tool/notes/count/unreadable.json': '{"version": 4}',
  });
  const { code, json } = await runCli(project.root, 'check', '--json');
  const { results } = json();
  expect(
    results
      .map(
        ({ subject, name, kind, status, diagnostics }) =>
          `${subject} ${kind === 'fixture' ? name.split('/')[0] : kind} ${diagnostics[0]?.code ?? status}`,
      )
      .sort(),
  ).toEqual([
    'event:stop claude AB8252',
    'prompt:notes/review rejection passed',
    'prompt:notes/review unchecked skipped',
    'server:dead listing AB4811',
    'server:lax listing passed',
    'server:notes listing passed',
    'tool:lax/any rejection AB4812',
    'tool:lax/any unchecked skipped',
    'tool:notes/coerces rejection skipped',
    'tool:notes/coerces unchecked skipped',
    'tool:notes/count first passed',
    'tool:notes/count fresh passed',
    'tool:notes/count refused passed',
    'tool:notes/count rejection passed',
    'tool:notes/count unexpected AB4810',
    'tool:notes/count unreadable AB4800',
    'tool:notes/lies rejection AB4812',
    'tool:notes/lies unchecked skipped',
    'tool:notes/strict rejection passed',
    'tool:notes/strict unchecked skipped',
  ]);
  expect(results.find(({ subject }) => subject === 'server:dead').diagnostics[0].frame).toBe('No key.');
  expect(code).toBe(1);
  expect(['ran', '.agent-bundle/state'].filter((path) => existsSync(project.path(path)))).toEqual([]);
}, 60_000);

test('check reports on an artifact as text and as JUnit', async () => {
  const project = testProject({ 'src/mcp/notes/tools/echo.tsx': toolSource('({ text }) => ({ text })') });
  const { root } = (await buildArtifact({ root: project.root })).artifact;
  const check = (...args: string[]) => runCli(project.root, 'check', '--artifact', root, ...args);
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringContaining('2 passed, 0 failed') });

  project.write({
    'fixtures/tool/notes/echo/a&b.json': '{"input": {"text": "<x>"}, "expect": {"result": {"text": "y"}}}',
  });
  const catalog = join(root, 'mcp/notes.catalog.json');
  writeFileSync(catalog, readFileSync(catalog, 'utf8').replace('"echo"', '"other"'));
  const [text, junit] = await Promise.all([check(), check('--reporter', 'junit')]);
  expect([text.code, junit.code]).toEqual([1, 1]);
  expect(text.stdout).toMatch(/result\.text\s+expected "y"\s+actual +"<x>"/);
  expect(text.stdout).toContain('does not list tool:notes/echo');
  expect(junit.stdout).toMatch(/<testsuite [^>]*failures="2"/);
  expect(junit.stdout).toMatch(/name="a&amp;b"[^>]*>\s*<failure type="AB4810"[^<]*&lt;x&gt;/);
}, 60_000);

test('agent-bundle/test runs the build with a state of its own, and renders live source', async () => {
  const { openPlugin, renderRoute } = await import(pathToFileURL(join(repositoryRoot, 'dist/test.js')).href);
  const project = testProject(counter);
  const plugin = await openPlugin(project.root);
  onTestFinished(plugin.close);
  const id = 'tool:notes/count';
  const context = { session: { sessionId: 's1' } };
  expect((await renderRoute(id, { root: project.root, context })).result).toEqual({
    count: 1,
    session: 's1',
  });
  expect((await plugin.invoke(id)).result).toEqual({ count: 1 });

  project.write({ 'src/mcp/notes/tools/count.tsx': toolSource('() => ({ edited: true })') });
  expect((await plugin.invoke(id)).result).toEqual({ count: 2 });
  expect((await plugin.invoke(id, { surface: { kind: 'unit-render' } })).result).toEqual({ edited: true });
  await expect(plugin.invoke('tool:notes/none')).rejects.toMatchObject({ code: 'AB8231' });
  await expect(plugin.invoke(id, { surface: 'mcp' })).rejects.toMatchObject({ code: 'AB8237' });
  expect(existsSync(project.path('.agent-bundle'))).toBe(false);

  project.write({ 'src/mcp/notes/tools/count.tsx': 'export default (' });
  await expect(openPlugin(project.root)).rejects.toThrow('src/mcp/notes/tools/count.tsx');
}, 60_000);
