import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { toolSource } from '../../support/project.ts';
import { startServer, type TestServer } from '../../support/server.ts';

const files = {
  'src/mcp/notes/tools/echo.tsx': toolSource('async ({ text }) => <Agent.Text>{text}</Agent.Text>'),
  'src/mcp/notes/tools/wait.tsx': toolSource('() => new Promise(() => setInterval(() => {}, 1000))'),
};
const invocations = '/api/routes/invocations';
let server: TestServer;

beforeAll(async () => {
  server = await startServer(files);
  await server.built();
});
afterAll(() => server.close());

test('a tool runs from the active epoch, and shows in the trace', async () => {
  const { client } = server;
  const body = { routeId: 'tool:notes/echo', input: { text: 'hello' } };
  const { data, response } = await client.POST(invocations, { body });
  const { epochId } = (await client.GET('/api/routes/manifest')).data;
  expect([response.status, data.invocation]).toMatchObject([200, { status: 'succeeded', epochId }]);
  const { entries } = (await client.GET('/api/trace')).data;
  const own = entries.filter(({ correlation }) => correlation.invocationId === data.invocation.id);
  expect(own.at(-1).kind).toBe('invocation.completed');
  expect(JSON.stringify(own)).not.toContain('hello');
});

test('a streamed run is answered at once, and can be cancelled once', async () => {
  const { client } = server;
  const started = await client.POST(invocations, { body: { routeId: 'tool:notes/wait', stream: true } });
  const params = { path: { invocationId: started.data.invocation.id } };
  const cancel = () => client.POST(`${invocations}/{invocationId}/cancel`, { params });
  const [first, second] = [await cancel(), await cancel()];
  expect([started, first, second].map(({ response }) => response.status)).toEqual([202, 202, 409]);
  expect([first.data.invocation.status, second.error.diagnostic.code]).toEqual(['cancelled', 'AB8256']);
});

test('a request that waits for a run gets its cancelled envelope when the server stops', async () => {
  const { client, close } = await startServer(files);
  onTestFinished(close);
  const waiting = client.POST(invocations, { body: { routeId: 'tool:notes/wait' } });
  await expect.poll(async () => (await client.GET(invocations)).data.invocations.length).toBe(1);
  const [{ data }] = await Promise.all([waiting, close()]);
  expect(data.invocation.status).toBe('cancelled');
});

test('there is no manifest until a build has succeeded', async () => {
  const { client, built, close } = await startServer({ 'agent-bundle.config.ts': 'export default {' });
  onTestFinished(close);
  await built();
  const { error, response } = await client.GET('/api/routes/manifest');
  expect([response.status, error.diagnostic.code]).toEqual([409, 'AB8121']);
});
