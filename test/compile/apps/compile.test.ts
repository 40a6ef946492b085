import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { Compiler } from '../../../server/compile/compiler/compiler.ts';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { openProject } from '../../../server/compile/epochs/project.ts';
import { createChildPool } from '../../../server/compile/pool/pool.ts';
import { Stage } from '../../../server/plugin/artifact/stage.ts';
import { listLeaves } from '../../../server/plugin/leaves/index.ts';
import { brief } from '../../plugin/rules/plugins.ts';
import { compile, configSource, testProject } from '../../support/build.ts';
import { repositoryRoot, toolSource } from '../../support/project.ts';

const apps = 'src/mcp/notes/apps';
const html = 'mcp-apps/notes/board.html';
const config = (rest: string) => ({ 'agent-bundle.config.ts': configSource(rest) });
const opener = toolSource("() => 'ok'", "app: 'board'");

function poolFor(project) {
  const pool = createChildPool({ directory: project.path('.agent-bundle/pool'), size: 0 });
  onTestFinished(() => pool.close());
  return pool;
}

test('the emitted server lists a React App, links its tool and serves its HTML', async () => {
  const settings = { csp: { connectDomains: ['https://*.example.com'] }, permissions: { camera: {} } };
  const project = testProject({
    ...config(`mcp: { servers: { notes: { apps: { board: ${JSON.stringify(settings)} } } } },
      web: { apps: ['notes/board'] }`),
    'src/mcp/notes/tools/list.ts': opener,
    [`${apps}/board.tsx`]: `import { createRoot } from 'react-dom/client';
      createRoot(document.getElementById('root')!).render(<b onClick={() => fetch('https://api.example.com/a')}>Board</b>);`,
  });
  for (const name of ['react', 'react-dom'])
    symlinkSync(join(repositoryRoot, 'node_modules', name), project.path(`node_modules/${name}`), 'junction');
  const { diagnostics, artifact } = await buildArtifact({ root: project.root });
  expect(diagnostics).toEqual([]);
  const uri = 'ui://notes/board';
  expect(artifact.manifest.web).toEqual({
    open: 'never',
    apps: [{ server: 'notes', name: 'board', resourceUri: uri, tool: 'list', input: {}, allow: [] }],
  });
  expect(listLeaves(artifact.manifest).slice(1)).toMatchObject([
    { key: 'tool:notes/list', appUri: uri },
    { key: 'app:notes/board', execution: 'preview', uri, tools: ['tool:notes/list'] },
  ]);

  const client = new Client({ name: 'test', version: '1' });
  const args = [join(artifact.root, 'mcp/notes.mjs')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools[0]._meta.ui).toEqual({ resourceUri: uri });
  const resource = { uri, mimeType: 'text/html;profile=mcp-app', _meta: { ui: settings } };
  expect((await client.listResources()).resources).toEqual([{ name: 'board', ...resource }]);
  const { contents } = await client.readResource({ uri });
  expect(contents).toEqual([{ ...resource, text: expect.stringContaining('Minified React error') }]);
  expect(contents[0].text).not.toContain(repositoryRoot);
});

test('styles, images and the template are inlined, the same in any folder and however they were saved', async () => {
  const files = {
    ...config("mcp: { servers: { notes: { apps: { board: { template: 'page.html' } } } } }"),
    'page.html': '<title>Mine</title>\n<main id="root"></main>\n',
    [`${apps}/board.ts`]: "import './a.css';\nimport './b.css';\ndocument.title = `a\nb`;\n",
    [`${apps}/a.css`]:
      '@import "print.css" print;\n/* url(gone.png) */\na { background: URL(my%20dot.png?v=1) }\n',
    [`${apps}/b.css`]: 'b::after { content: "url(gone.png)</style>" }\n',
    [`${apps}/print.css`]: '@import "a.css";\ni { color: red }\n',
  };
  const image = { [`${apps}/my dot.png`]: Uint8Array.of(13, 10, 255) };
  const windows = Object.entries(files).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);
  const [clean, saved] = await Promise.all(
    [files, Object.fromEntries(windows)].map((each) => compile({ ...each, ...image })),
  );
  expect(clean.diagnostics).toEqual([]);
  expect(saved.text(html)).toBe(clean.text(html));
  expect([...clean.text(html).matchAll(/<style>(.*?)<\/style>/gs)].map(([, css]) => css)).toEqual([
    '@media print {\ni { color: red }\n}',
    '/* url(gone.png) */\na { background: url("data:image/png;base64,DQr/") }',
    'b::after { content: "url(gone.png)<\\/style>" }',
  ]);
  expect(clean.text(html).match(/<\w+ id="root"|<title>\w+/g)).toEqual(['<title>Mine', '<main id="root"']);
});

test('each fault is named at its place, and one App does not hide the next', async () => {
  const { diagnostics, plugin } = await compile({
    ...config('mcp: { servers: { notes: { apps: { ghost: {} } } } }'),
    'src/mcp/notes/tools/list.ts': opener,
    [`${apps}/a.ts`]: '\nconst = 1;',
    [`${apps}/b.ts`]: "import 'node:fs';\nimport 'not-installed';",
    [`${apps}/c.ts`]: "\n\nimport 'agent-bundle/runtime';",
    [`${apps}/d.ts`]: "import './d.css';",
    [`${apps}/d.css`]: '\na { background: url(gone.png) }',
    [`${apps}/e.ts`]: "\neval(location.hash);\nfetch('https://api.example.com/a');",
    [`${apps}/f.ts`]: "import big from './big.png';\ndocument.title = big;",
    [`${apps}/big.png`]: new Uint8Array(2 ** 20),
    [`${apps}/g.ts`]: "import './gone.ts';",
  });
  expect(plugin).toBeUndefined();
  expect(diagnostics.map(brief).sort()).toEqual([
    `AB4770 error ${apps}/a.ts:2`,
    `AB4770 error ${apps}/b.ts:1`,
    `AB4770 error ${apps}/b.ts:2`,
    `AB4770 error ${apps}/c.ts:3`,
    `AB4770 error ${apps}/d.css:2`,
    `AB4770 error ${apps}/g.ts:1`,
    `AB4771 warning ${apps}/e.ts:2`,
    `AB4772 warning ${apps}/f.ts:undefined`,
    'AB4773 error agent-bundle.config.ts:2',
    'AB4774 error src/mcp/notes/tools/list.ts:6',
    `AB5340 warning ${apps}/e.ts:undefined`,
  ]);
  expect(diagnostics.map(({ message }) => message)).toContain(
    '"node:fs" is part of Node, and an App runs in a browser.',
  );
});

test('`web` needs an App, once, and the one tool that opens it', async () => {
  const { diagnostics } = await compile({
    ...config(`web: { apps: ['notes/gone', 'notes/board', { app: 'notes/board', tool: 'c' },
      { app: 'notes/board', tool: 'a' }, { app: 'notes/board', tool: 'b' }] }`),
    'src/mcp/notes/tools/a.ts': opener,
    'src/mcp/notes/tools/b.ts': opener,
    [`${apps}/board.ts`]: '',
  });
  expect(diagnostics.map(({ code, message }) => `${code} ${message}`)).toEqual(
    ['The plugin has notes/board', 'a or b', 'the tool "c"', 'twice'].map((words) =>
      expect.stringMatching(`^AB4775 .*${words}`),
    ),
  );
});

test("an App is compiled again only for its own files, and a handwritten server's is shipped", async () => {
  const project = testProject({
    ...config('mcp: { servers: { notes: {} } }'),
    'src/mcp/notes.ts': 'export default () => ({});',
    [`${apps}/board.ts`]: "import { word } from '../../../word';\ndocument.title = word;",
    'src/word.ts': "export const word = 'first';",
  });
  const compiler = new Compiler({ root: project.root, pool: poolFor(project) });
  const stage = new Stage(project.path('.agent-bundle/stage'));
  const page = async () => (await compiler.compile(stage)).plugin.files.find(({ path }) => path === html);
  const first = await page();
  project.write({ 'src/mcp/notes.ts': 'export default () => ({ edited: true });' });
  expect(await page()).toBe(first);
  rmSync(project.path('src/word.ts'));
  project.write({ 'src/word.tsx': "export const word = 'second';" });
  expect((await page()).content.toString()).toContain('second');
});

test('dev follows a style sheet, and recovers when a missing image arrives', async () => {
  const source = testProject({
    [`${apps}/board.ts`]: "import '../../../look/a.css';",
    'src/look/a.css': 'a {}',
  });
  const reporter = { event() {}, trace() {}, log() {} };
  const project = openProject({ root: source.root, pool: poolFor(source), reporter, watch: true });
  onTestFinished(() => project.close());
  await project.settled();
  const codes = () => project.application().diagnostics.map(({ code }) => code);
  expect(project.application().state).toBe('fresh');
  source.write({ 'src/look/a.css': 'a { background: url(dot.png) }' });
  await expect.poll(codes).toEqual(['AB4770']);
  source.write({ 'src/look/dot.png': 'dot' });
  await expect.poll(codes).toEqual([]);
});
