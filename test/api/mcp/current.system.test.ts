import { afterAll, expect, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { runCli } from '../../support/cli.ts';
import { scratchProject, toolSource } from '../../support/project.ts';
import { readLock } from '../../support/server.ts';
import { connect, startDev } from './support.ts';

const path = 'src/mcp/notes/tools/say.tsx';
const saying = (word: string) => ({ [path]: toolSource(`() => ({ word: '${word}' })`) });
const project = scratchProject({ ...saying('first'), 'fixtures/tool/notes/say/plain.json': '{}' });
const dev = await startDev(project, ['--agent-api']);
const agent = await connect(dev.url);
const client = createClient(readLock(project.root));
afterAll(async () => {
  await agent.client.close();
  await dev.stop();
  project.remove();
});

const say = { target: 'claude', server: 'notes', tool: 'say' };
const post = (request = {}) =>
  client.POST('/api/routes/invocations', { body: { routeId: 'tool:notes/say', ...request } });

test.each([
  ['the Agent API', async () => JSON.stringify((await agent.call('mcp_invoke', say)).result.projection)],
  ['the HTTP API', async () => JSON.stringify((await post()).data.invocation.result)],
])('%s answers from the code that has just been saved', async (name, call) => {
  await call();
  for (const round of [1, 2, 3]) {
    project.write(saying(`${name} ${round}`));
    expect(await call()).toContain(`${name} ${round}`);
  }
});

test('after a failed build, old code answers only where it is asked for', async () => {
  const { epochId } = (await post()).data.invocation;
  project.write({ [path]: 'export default (' });
  const refused = { code: 'AB8257', sourcePath: path };
  expect(await agent.refusal('mcp_invoke', say)).toMatchObject(refused);
  expect(await agent.refusal('mcp_servers_list', { target: 'claude' })).toMatchObject(refused);
  for (const { response, error } of [
    await post(),
    await client.POST('/api/project/validation'),
    await client.POST('/api/project/check'),
  ])
    expect([response.status, error.diagnostic]).toMatchObject([409, refused]);
  expect(await runCli(project.root, 'invoke', 'tool:notes/say')).toMatchObject({ code: 1, stdout: '' });

  const old = { status: 'succeeded', epochId };
  expect((await agent.call('mcp_invoke', { ...say, epoch: epochId })).result).toMatchObject(old);
  expect((await post({ lastGood: true })).data.invocation).toMatchObject(old);

  project.write(saying('mended'));
  expect((await agent.call('project_status')).status.build.state).toBe('idle');
});

test('diagnostics_list says that fixtures have not run, and then which fail', async () => {
  const codes = async () => (await agent.call('diagnostics_list')).diagnostics.map(({ code }) => code);
  project.write({
    ...saying('last'),
    'fixtures/tool/notes/say/plain.json': '{"expect": {"value": {"word": "other"}}}',
  });
  expect(await codes()).toEqual(['AB4815']);
  await client.POST('/api/project/check');
  expect(await codes()).toEqual(['AB4814']);
  project.write({ 'fixtures/tool/notes/say/plain.json': '{}' });
  expect(await codes()).toEqual(['AB4815']);
});
