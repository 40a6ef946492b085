import { expect, test } from 'vitest';
import { failuresOf } from '../../server/apps/failures.ts';
import { Reader } from '../../server/native/reader.ts';
import { testFolder } from '../support/build.ts';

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
  const failures = failuresOf({ lease: { root, manifest } }, { uri: 'ui://notes/page', html });
  // The document that ran had the error watcher's line first.
  const found = failures.ofError({ message: 'ReferenceError', stack: 'at about:srcdoc:4:3' });
  expect({ sourcePath: undefined, line: undefined, ...found }).toMatchObject(place);
  expect(found.frame).toMatch(/^> \d \| {3}draw\(\);$/m);
});
