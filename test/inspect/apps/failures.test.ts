import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { Reader } from '../../../server/compile/plain/reader.ts';
import { describeError } from '../../../server/inspect/apps/problems.ts';
import { configSource, testFolder, testProject } from '../../support/build.ts';
import { toolSource } from '../../support/project.ts';

const html = '<!doctype html>\r\n<script>\r\n  draw();\r\n</script>';

test.each([
  ['a file', { 'ui/page.html': html }, { sourcePath: 'ui/page.html', line: 3, column: 3 }],
  ['a file with a byte order mark', { 'page.html': `\uFEFF${html}` }, { sourcePath: 'page.html', line: 3 }],
  [
    'a string',
    { 'server.mjs': `// Serves it.\nconst page = \`${html}\`;` },
    { sourcePath: 'server.mjs', line: 4 },
  ],
  ['two files', { 'a.mjs': '  draw();', 'b.mjs': '  draw();' }, { sourcePath: undefined, line: undefined }],
])("a throw in a plain plugin's App, whose HTML is in %s", async (_, files, place) => {
  const { root, write } = testFolder();
  write({ '.claude-plugin/plugin.json': '{"name":"notes"}', ...files });
  const { manifest } = (await new Reader({ root }).compile()).plugin;
  const resource = { uri: 'ui://notes/page', html };
  // The document that ran had the error watcher's line first.
  const found = describeError({ root, manifest }, resource, {
    message: 'ReferenceError',
    stack: 'at about:srcdoc:4:3',
  });
  expect({ sourcePath: undefined, line: undefined, ...found }).toMatchObject(place);
  expect(found.frame).toMatch(/^> \d \| {3}draw\(\);$/m);
});

test("a compiled App's map leads to the author's line, and holds no path or data of others", async () => {
  const { root } = testProject({
    'agent-bundle.config.ts': configSource(
      "mcp: { servers: { notes: { apps: { board: { template: 'page.html' } } } } }",
    ),
    'page.html': '<title>Mine</title>\r\n<main>\r\n</main>\r\n',
    'src/mcp/notes/tools/list.ts': toolSource("() => 'ok'", "app: 'board'"),
    'src/mcp/notes/apps/_data.json': '{ "shown": 1, "unused": "plumcake" }',
    'src/mcp/notes/apps/board.ts': `import { createAppClient } from 'agent-bundle/app';
import { shown } from './_data.json';
document.title = '${'<!-- </script>'.repeat(20)}' + shown;
reportError(new RangeError());
createAppClient({ appInfo: { name: 'board', version: '1' } }).connect();`,
  });
  const { artifact } = await buildArtifact({ root });
  const read = (name: string) => readFileSync(join(artifact.root, 'mcp-apps/notes', name), 'utf8');
  const page = read('board.html');
  const frameAt = (code: string) => {
    const before = page.slice(0, page.lastIndexOf(code)).split('\n');
    return `at about:srcdoc:${before.length + 1}:${before.at(-1).length + 1}`;
  };
  // The first frame is in the client's code, which is not the author's.
  const stack = ['new ResizeObserver', 'reportError('].map(frameAt).join('\n');
  expect(describeError(artifact, { uri: 'ui://notes/board', html: page }, { stack })).toMatchObject({
    sourcePath: 'src/mcp/notes/apps/board.ts',
    line: 4,
    column: 1,
  });
  expect(read('board.html.map')).not.toMatch(/plumcake|dist\//);
});
