import { afterAll, beforeAll, expect, test } from 'vitest';
import { toolSource } from '../../support/project.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { connect, type Way } from './support.ts';

const uri = 'notes://index';
const greet = (version: string) => ({
  'src/mcp/notes/tools/greet.tsx': toolSource(`async (_input, { ask, sample, log, resourceChanged }) => {
  const { value } = await ask('Who?', z.object({ name: z.string() }));
  const { text } = await sample('Greet.');
  log('info', 'Greeted.');
  resourceChanged('${uri}');
  return [text, value.name, '${version}'].join(' ');
}`),
});
const ways: Way[] = [
  { sdk: '1.x', over: 'stdio' },
  { sdk: '2.x', over: 'stdio' },
  { sdk: '1.x', over: 'http' },
  { sdk: '2.x', over: 'http' },
];
const patient = { timeout: 15_000 };
let dev: TestServer;

beforeAll(async () => {
  dev = await startServer({
    ...greet('one'),
    'src/mcp/notes/resources/index.ts': `import { defineResource } from 'agent-bundle/routes';
export default defineResource({ uri: '${uri}' }, () => 'Notes.');`,
  });
  await dev.built();
});
afterAll(() => dev.close());

test('an answer that comes after a rebuild reaches the handler that asked', async () => {
  let asked = 0;
  let answer: () => void;
  const thought = new Promise<void>((resolve) => {
    answer = resolve;
  });
  const clients = await Promise.all(
    ways.map(async (way) => {
      const { client, call, heard } = await connect(way, dev, {
        capabilities: { elicitation: {}, sampling: {} },
      });
      async function reply({ method }) {
        if (method !== 'elicitation/create')
          return { role: 'assistant', model: 'small', content: { type: 'text', text: 'Hello' } };
        asked++;
        await thought;
        return { action: 'accept', content: { name: 'Ada' } };
      }
      if (way.sdk === '1.x') {
        client.fallbackRequestHandler = reply;
        await client.subscribeResource({ uri });
        return { heard, greet: () => call('greet') };
      }
      for (const method of ['elicitation/create', 'sampling/createMessage'])
        client.setRequestHandler(method, reply);
      await client.listen({ toolsListChanged: true, resourceSubscriptions: [uri] });
      return {
        heard,
        greet: () => call('greet', {}, { _meta: { 'io.modelcontextprotocol/logLevel': 'info' } }),
      };
    }),
  );
  const greetings = clients.map((client) => client.greet());
  await expect.poll(() => asked, patient).toBe(ways.length);
  dev.project.write(greet('two'));
  await dev.client.POST('/api/project/rebuild', { body: {} });
  for (const { heard } of clients)
    await expect.poll(() => heard, patient).toContain('notifications/tools/list_changed');
  answer();
  expect(await Promise.all(greetings)).toEqual(ways.map(() => 'Hello Ada one'));
  for (const { heard } of clients) {
    await expect.poll(() => heard, patient).toContain('notifications/resources/updated');
    expect(heard).toContain('notifications/message');
    heard.length = 0;
  }

  for (const { heard, greet } of clients) {
    expect(await greet()).toBe('Hello Ada two');
    await expect.poll(() => heard, patient).toContain('notifications/resources/updated');
  }
});
