import { describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium, textOf } from '../../support/browser.ts';
import { toolSource } from '../../support/project.ts';
import { sharedWorkbench } from '../../workbench/session.ts';
import { openSession } from './support.ts';

const requestedSchema = {
  type: 'object',
  required: ['email'],
  properties: {
    email: { type: 'string', format: 'email' },
    seats: { type: 'integer', minimum: 1, default: 2 },
    notify: { type: 'boolean', default: true },
    days: { type: 'array', items: { type: 'string', enum: ['Mon', 'Tue'] }, default: ['Tue'] },
  },
};

/** Its one tool asks, and returns the answer as it came. */
const source = `import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const results = {
  initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'asks', version: '1' } },
  'tools/list': { tools: [{ name: 'book', inputSchema: { type: 'object' } }] },
};
createInterface(process.stdin).on('line', (line) => {
  const { id, method, result } = JSON.parse(line);
  if (id === undefined) return;
  const params = { message: 'How many?', requestedSchema: ${JSON.stringify(requestedSchema)} };
  if (!method) send({ id: Number(id.slice(1)), result: { content: [{ type: 'text', text: JSON.stringify(result.content) }] } });
  else if (method === 'tools/call') send({ id: 'q' + id, method: 'elicitation/create', params });
  else send(results[method] ? { id, result: results[method] } : { id, error: { code: -32601, message: method } });
});`;

describe.runIf(hasChromium)('the answer to a question', () => {
  const { open, server } = sharedWorkbench({
    'agent-bundle.config.ts': `export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { asks: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/server.mjs'] } } },
};`,
    'assets/server.mjs': source,
    'src/mcp/notes/tools/title.tsx': toolSource(`async (_input, { sample }) => {
      const { text } = await sample('Name <b>this</b> note.', { system: 'Be brief.' });
      return <Agent.Resource uri="notes://title" mimeType="text/plain" text={text} />;
    }`),
  });
  async function connect() {
    const session = await openSession(server(), { serverName: 'asks' });
    onTestFinished(session.close);
    return session;
  }

  test('is refused while it breaks the schema, and the question stays', async () => {
    const session = await connect();
    const calling = session.run('tools/call', { name: 'book', arguments: {} });
    const asked = await session.seen((entry) => entry.session?.questions.length > 0);
    const accept = (content?: object) =>
      session.post('answers', { questionId: asked.session.questions[0].id, action: 'accept', content });
    const email = 'a@example.com';
    const bad = [
      [undefined, '/email'],
      [{ email: 'a' }, '/email'],
      [{ email, seats: 0 }, '/seats'],
      [{ email, seats: 1.5 }, '/seats'],
      [{ email, notify: 'yes' }, '/notify'],
      [{ email, days: ['Sun'] }, '/days/0'],
    ] as const;
    for (const [content, pointer] of bad)
      expect((await accept(content)).error?.diagnostic).toMatchObject({ code: 'AB8114', pointer });
    expect((await accept({ email })).data).toEqual({ accepted: true });
    expect((await calling).result.content[0].text).toBe(JSON.stringify({ email }));
  });

  test('has the defaults that its form shows', async () => {
    const session = await connect();
    const workbench = await open(undefined, /status of 400/);
    const { page } = workbench;
    await page.goto(`${server().url}/advanced/protocol?session=${session.id}&item=tool:book`);
    await page.getByRole('button', { name: 'Send' }).click();
    const form = page.getByRole('form', { name: 'The server asks' });
    await workbench.button('Accept').click();
    await textOf(form.getByRole('alert')).toContain('email is required');
    await form.getByLabel('email', { exact: true }).fill('a@example.com');
    await workbench.button('Accept').click();
    await textOf(page.getByRole('region', { name: 'Answer' })).toContain(
      '{"seats":2,"notify":true,"days":["Tue"],"email":"a@example.com"}',
    );
  });

  test("stands for the model's, where the server samples", async () => {
    const workbench = await open();
    const { page } = workbench;
    await page.goto(`${server().url}/advanced/protocol?server=notes&item=tool:title`);
    await workbench.button('Connect to notes as claude').click();
    await page.getByRole('button', { name: 'Send' }).click();
    const form = page.getByRole('form', { name: 'The server asks' });
    await textOf(form).toMatch(/Be brief\..*Name <b>this<\/b> note\./s);
    await form.getByRole('textbox').fill('Groceries');
    await workbench.button('Accept').click();
    await textOf(page.getByRole('region', { name: 'Answer' })).toMatch(
      /notes:\/\/title.*Embedded text\/plain.*Groceries/s,
    );
  });
});
