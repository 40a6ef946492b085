import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { toolSource } from '../support/project.ts';
import { startServer } from '../support/server.ts';

test('invoke says that an input is too large for the running server, and not that the server broke', async () => {
  const server = await startServer({
    'src/mcp/notes/tools/add.tsx': toolSource("() => 'Added.'"),
    'large.json': JSON.stringify({ text: 'x'.repeat(9 * 2 ** 20) }),
  });
  onTestFinished(server.close);
  await server.built();
  const words = ['invoke', 'tool:notes/add', '--input-file', 'large.json', '--json'];
  const { code, json } = await runCli(server.project.root, ...words);
  expect(json().diagnostics).toMatchObject([{ code: 'AB8010' }]);
  expect(code).toBe(1);
});
