import { afterAll, onTestFinished } from 'vitest';
import { openClient } from '../../server/invoke/mcp/client.ts';
import { pluginFiles } from '../invoke/mcp/plugin.ts';
import { testFolder } from '../support/build.ts';
import { scratchFolder } from '../support/project.ts';
import { startServer } from '../support/server.ts';

/** A client of the stdio server in this file, until the test ends. */
export function clientAt(path: string) {
  const { root } = testFolder();
  const launch = { command: process.execPath, args: [path], env: {} };
  const client = openClient({
    server: { name: 'notes', hosts: ['claude'], launch },
    root,
    cwd: root,
    env: {},
  });
  onTestFinished(() => client.connection.close());
  return client;
}

export function clientOf(source: string) {
  const folder = testFolder();
  folder.write({ 'server.mjs': source });
  return clientAt(folder.path('server.mjs'));
}

/** A dev server, for the whole test file, on a plain plugin whose server `notes` has this source. */
export async function serve(source: string) {
  const folder = scratchFolder();
  folder.write(pluginFiles({ notes: source }));
  const server = await startServer(folder);
  afterAll(() => server.close().finally(folder.remove));
  await server.built();
  return server;
}
