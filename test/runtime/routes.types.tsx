import { defineConfig } from 'agent-bundle/config';
import { definePrompt, defineResource, defineTool, events } from 'agent-bundle/routes';
import { Agent, agent } from 'agent-bundle/runtime';
import { Suspense } from 'react';
import { z } from 'zod';

const inputSchema = z.object({ text: z.string(), limit: z.number().default(5) });
const resultSchema = z.object({ size: z.number(), unit: z.enum(['chars', 'words']) });

async function Host({ prefix }: { prefix: string }) {
  const { host } = await agent();
  // @ts-expect-error An axis may be unavailable.
  host.value;
  return (
    <Agent.Text>
      {prefix}
      {host.state === 'available' ? host.value.name : host.reason}
    </Agent.Text>
  );
}

defineTool({ inputSchema, resultSchema }, ({ text, limit }) => ({
  size: text.length + limit,
  unit: 'chars',
}));
defineTool({ inputSchema, resultSchema }, async () => ({ size: 1, unit: 'words' }));
defineTool(
  {
    resultSchema: z.object({
      rows: z.array(z.object({ ok: z.literal(true), tags: z.array(z.enum(['a'])) })),
    }),
  },
  async () => ({ rows: [{ ok: true, tags: ['a'] }] }),
);
defineTool({ resultSchema }, () =>
  Math.random() ? <Agent.Error code="a" message="b" /> : { size: 1, unit: 'chars' },
);
defineTool({}, () => {});
defineTool({ inputSchema }, async ({ text }, { progress }) => {
  progress.report({ completed: 1 });
  return (
    <Agent.Result value={{ text }}>
      <Suspense fallback={<Agent.Progress completed={0} />}>
        <Host key="a" prefix="On " />
      </Suspense>
      {text && (
        <>
          {text}
          <Agent.Error code="a">b</Agent.Error>
        </>
      )}
    </Agent.Result>
  );
});
defineResource({ uri: 'notes://{id}/{+path}{/tags*}{?format,lang}' }, ({ id, path, tags, lang }) =>
  [id.trim(), path.trim(), tags.join(), lang?.trim()].join(),
);
definePrompt({ inputSchema }, ({ text }) => text.trim());
defineConfig({ plugin: { name: 'notes' } });

// @ts-expect-error The input has no such field.
defineTool({ inputSchema }, ({ title }) => title);
// @ts-expect-error A tool without a schema has no input.
defineTool({}, ({ text }) => text);
// @ts-expect-error The result does not match its schema.
defineTool({ inputSchema, resultSchema }, () => ({ size: 'big', unit: 'chars' }));
// @ts-expect-error The enum has no such member.
defineTool({ resultSchema }, async () => ({ size: 1, unit: 'lines' }));
// @ts-expect-error A result schema needs a result.
defineTool({ resultSchema }, async () => {});
// @ts-expect-error This is not a Standard Schema.
defineTool({ inputSchema: { type: 'object' } }, () => '');
// @ts-expect-error There is no such key.
defineTool({ descripton: '' }, () => '');
// @ts-expect-error The template has no such variable.
defineResource({ uri: 'notes://{id}' }, ({ name }) => name);
// @ts-expect-error A query variable may be absent.
defineResource({ uri: 'notes://all{?tag}' }, ({ tag }) => tag.trim());
// @ts-expect-error A document holds no HTML.
defineTool({}, () => <div />);
// @ts-expect-error An image needs its type.
defineTool({}, () => <Agent.Image data="" />);
// @ts-expect-error A component's own props are checked.
defineTool({}, () => <Host />);
// @ts-expect-error There is no such target.
defineConfig({ plugin: { name: 'notes' }, targets: ['vim'] });

defineTool({ visibility: 'app' }, async (_input, { ask, sample, log }) => {
  const answer = await ask('Who?', z.object({ name: z.string(), loud: z.boolean().default(false) }));
  // @ts-expect-error Only an accepted form has a value.
  answer.value;
  if (answer.action === 'accept') answer.value satisfies { name: string; loud: boolean };
  // @ts-expect-error MCP has no such level.
  log('warn', 'Hello.');
  return (await sample('Hello.')).text satisfies string;
});

defineResource(
  {
    uri: 'notes://{id}{?lang}',
    complete: { lang: ['en'], id: (typed, { arguments: others }) => [typed, others.lang ?? ''] },
  },
  () => '',
);
// @ts-expect-error The template has no such variable.
defineResource({ uri: 'notes://{id}', complete: { di: [] } }, () => '');
definePrompt(
  { inputSchema: z.object({ topic: z.string() }), complete: { topic: async (typed) => [typed] } },
  ({ topic }) => topic,
);
// @ts-expect-error The prompt has no such argument.
definePrompt({ inputSchema: z.object({ topic: z.string() }), complete: { tone: [] } }, () => '');
// @ts-expect-error A hook has no client.
events.stop({}, ({ ask }) => ask);

<Agent.Resource uri="notes://a" text="A note." />;
// @ts-expect-error A link needs a name.
<Agent.Resource uri="notes://a" />;
