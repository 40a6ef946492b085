import { afterAll, expect, test } from 'vitest';
import { startCli } from '../../support/cli.ts';
import { steadyPort } from '../../support/port.ts';
import { scratchProject } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { configWith, connect, requestInit, startDev, token } from './support.ts';

const project = scratchProject({
  'src/mcp/notes/tools/broken.ts': 'export default (',
  'settings.ts': 'export const dev = { agentApi: true };',
});
const configure = (rest: string) => project.write({ 'agent-bundle.config.ts': configWith(rest) });
const enabled = 'dev: { agentApi: true }';
afterAll(project.remove);

test.each([
  ['the flag and no token', '', ['--agent-api'], {}],
  ['the config and no token', enabled, [], {}],
  ['a token that no header can carry', '', ['--agent-api'], { AGENT_BUNDLE_AGENT_API_TOKEN: `${token} x` }],
])('with %s, the server does not start', async (_name, config, args, env) => {
  configure(config);
  const { code, stdout, stderr } = await startCli(project.root, ['dev', '--port', '0', ...args], env).ended;
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain('AB8290');
  expect(stderr).not.toContain(token);
});

test('with an imported setting and no token, the server does not start', async () => {
  project.write({ 'agent-bundle.config.ts': `import { dev } from './settings.ts';\n${configWith('dev')}` });
  await expect(startServer(project)).rejects.toMatchObject({ code: 'AB8290' });
});

test.each([
  ['a token alone', '', []],
  ['--no-agent-api over the config', enabled, ['--no-agent-api']],
])('with %s, /mcp is absent', async (_name, config, args) => {
  configure(config);
  const dev = await startDev(project, args);
  try {
    expect(dev.printed).not.toHaveProperty('agentApiUrl');
    for (const method of ['GET', 'POST'])
      expect((await fetch(`${dev.url}/mcp`, { method, ...requestInit })).status).toBe(404);
  } finally {
    await dev.stop();
  }
});

test('the config enables it for a project that does not build, and a client outlasts a restart', async () => {
  configure(enabled);
  const args = ['--port', String(await steadyPort())];
  let dev = await startDev(project, args);
  try {
    expect(dev.printed.agentApiUrl).toBe(`${dev.url}/mcp`);
    const agent = await connect(dev.url);
    await dev.stop();
    // As a file with CRLF line ends would set it.
    dev = await startDev(project, args, {
      AGENT_BUNDLE_AGENT_API_TOKEN: `${token}\r`,
    });
    const { diagnostics } = await agent.call('diagnostics_list');
    expect(diagnostics).toMatchObject([{ severity: 'error', sourcePath: 'src/mcp/notes/tools/broken.ts' }]);
    expect(await agent.refusal('artifact_inspect')).toMatchObject({ code: 'AB8232' });
    await agent.client.close();
  } finally {
    await dev.stop();
  }
});
