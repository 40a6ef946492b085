import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { connectLight } from '../../client/light.ts';
import { toolSource } from '../support/project.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { loseNextAnswer, path } from './lost-answer.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({
    'src/mcp/notes/tools/pay.tsx': toolSource('() => <Agent.Text>Paid</Agent.Text>'),
  });
  await server.built();
});
afterAll(() => server.close());

const runs = async () => (await server.client.GET(path)).data.invocations.length;

test.each([
  ['the client', connect],
  ["the command line's client", connectLight],
])('%s runs a tool once when its answer is lost, and says that it may have run', async (_name, open) => {
  const client = await open({ root: server.project.root });
  const before = await runs();
  loseNextAnswer();
  await expect(client.POST(path, { body: { routeId: 'tool:notes/pay', input: {} } })).rejects.toMatchObject({
    code: 'DEV_SERVER_UNREACHABLE',
    message: expect.stringContaining('may have been carried out'),
  });
  expect(await runs()).toBe(before + 1);
});
