import { afterAll, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../live/proxy/support.ts';
import { tools } from '../../runtime/plugin.ts';
import { configSource } from '../../support/build.ts';
import { startCli } from '../../support/cli.ts';
import { scratchFolder } from '../../support/project.ts';
import { startServer } from '../../support/server.ts';
import { claudeRoot, pluginFiles, serverSource } from './plugin.ts';

const project = scratchFolder();
const key = { type: 'string', title: 'Key', description: 'A key.', required: true };
const notes = { command: 'node', args: [`${claudeRoot}/notes.mjs`, `\${user_config.key}`] };
project.write({
  ...pluginFiles({ notes: serverSource() }, { notes }),
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'plain', version: '1.0.0', userConfig: { key } }),
});
afterAll(project.remove);

test('a server runs once its required option has a value', async () => {
  const env = { CLAUDE_PLUGIN_OPTION_KEY: 'k' };
  const { code, stderr } = await startCli(project.root, ['invoke', 'tool:notes/echo'], env).ended;
  expect(code, stderr).toBe(0);
});

test('without that value it is listed, but neither run nor connected to', async () => {
  const server = await startServer(project);
  const { client, built, close } = server;
  onTestFinished(close);
  await built();
  const refusal = { code: 'AB5428', message: expect.stringContaining('set CLAUDE_PLUGIN_OPTION_KEY') };
  const ran = await client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/echo' } });
  expect(ran.data.invocation).toMatchObject({ status: 'failed', diagnostics: [refusal] });
  const opened = await client.POST('/api/mcp/sessions', { body: { serverName: 'notes' } });
  expect([opened.response.status, opened.error.diagnostic]).toMatchObject([409, refusal]);
  const { call } = await connect({ sdk: '1.x', over: 'stdio' }, server);
  await expect(call('echo')).rejects.toThrow('AB5428');
});

const sized = {
  'agent-bundle.config.ts': configSource(
    "userConfig: { size: { type: 'number', description: 'A size.', default: 20 } }",
  ),
  ...tools({ size: "(_input, { userConfig }) => 'Size ' + userConfig.size" }),
};

test("invoke gives a route the caller's options while a dev server runs", async () => {
  const server = await startServer(sized);
  onTestFinished(server.close);
  await server.built();
  const size = async (env: Record<string, string>) =>
    (await startCli(server.project.root, ['invoke', 'tool:notes/size'], env).ended).stdout.trim();
  expect([await size({ NOTES_SIZE: '5' }), await size({})]).toEqual(['Size 5', 'Size 20']);
  expect((await server.client.GET('/api/routes/invocations')).data.invocations).toHaveLength(2);
});

test('a value that fits no option is refused, and nothing runs', async () => {
  const { client, built, close } = await startServer(sized);
  onTestFinished(close);
  await built();
  for (const [userConfig, message] of [
    [{ sizes: 5 }, 'The config declares no option "sizes". Did you mean "size"?'],
    [{ size: 'big' }, expect.stringContaining('The option "size" must be a number')],
  ]) {
    const body = { routeId: 'tool:notes/size', userConfig };
    const { response, error } = await client.POST('/api/routes/invocations', { body });
    expect([response.status, error.diagnostic]).toMatchObject([400, { code: 'AB4052', message }]);
  }
  expect((await client.GET('/api/routes/invocations')).data.invocations).toEqual([]);
});
