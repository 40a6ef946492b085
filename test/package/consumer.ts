// Someone else's script. It is compiled and run in a new project, against the installed package.
import type { startDevServer } from 'agent-bundle';
import type { createAppClient } from 'agent-bundle/app';
import { ClientError, connect, type Invocation } from 'agent-bundle/client';
import type { defineConfig } from 'agent-bundle/config';
import type { jsx } from 'agent-bundle/jsx-runtime';
import type { defineTool } from 'agent-bundle/routes';
import type { Agent } from 'agent-bundle/runtime';
import { openPlugin } from 'agent-bundle/test';

export type EveryEntry = [
  typeof startDevServer,
  typeof createAppClient,
  typeof defineConfig,
  typeof jsx,
  typeof defineTool,
  typeof Agent,
];
// @ts-expect-error A stored format is not public.
export type Lock = import('agent-bundle/client').DevLock;

const client = await connect({ root: '.' });
const routeId = 'tool:prose/count_words';

export function mistakes() {
  // @ts-expect-error There is no such operation.
  void client.GET('/api/nothing');
  // @ts-expect-error The route is missing.
  void client.POST('/api/routes/invocations', { body: { input: {} } });
}

for await (const { data } of client.stream('/api/project/events'))
  if (data?.type === 'artifact.available') break;

const { data, error } = await client.POST('/api/routes/invocations', {
  body: { routeId, input: { text: 'one two three' }, stream: true },
});
if (error) throw new Error(error.diagnostic.message);
let final: Invocation | undefined;
const params = { path: { invocationId: data.invocation.id } };
for await (const item of client.stream('/api/routes/invocations/{invocationId}/stream', { params }))
  if (item.data?.type === 'final') final = item.data.invocation;

const { origin } = new URL((await client.POST('/api/project/handoffs')).data?.url ?? '');
const page = await fetch(origin);
const script = await fetch(origin + /src="([^"]+)"/.exec(await page.text())?.[1]);

const plugin = await openPlugin();
const { result: inTest } = await plugin.invoke(routeId, { input: { text: 'one' } });
await plugin.close();

const absent = await connect({ root: 'scripts' }).catch(
  (cause) => cause instanceof ClientError && cause.code,
);
console.log(JSON.stringify({ overHttp: final?.result, inTest, page: [page.status, script.status], absent }));
