import { expect, onTestFinished, test } from 'vitest';
import { pluginFiles, serverSource } from '../../invoke/mcp/plugin.ts';
import { testFolder } from '../../support/build.ts';
import { startServerProcess } from '../../support/server.ts';

test('the handshake passes a server of either revision, and says why another fails', async () => {
  const project = testFolder();
  project.write(
    pluginFiles({
      older: serverSource("console.log('Starting');"),
      newer: serverSource(`delete answers.initialize;
answers['server/discover'] = () => ({ supportedVersions: ['2026-07-28'], capabilities });`),
      dead: "console.error('No key.'); process.exit(2);",
    }),
  );
  const server = await startServerProcess(project);
  onTestFinished(server.close);
  await server.built();
  const { data } = await server.client.POST('/api/discovery/{host}/handshake', {
    params: { path: { host: 'claude' } },
  });
  expect(data.handshake.servers.sort()).toEqual(['dead', 'newer', 'older']);
  expect(data.handshake).toMatchObject({
    state: 'failed',
    diagnostics: [{ code: 'AB8130', message: 'The server "dead" exited with code 2.', frame: 'No key.' }],
  });
});
