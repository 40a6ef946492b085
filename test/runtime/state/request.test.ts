import { afterAll, beforeAll, expect, test } from 'vitest';
import { toolSource } from '../../support/project.ts';
import { startServer, type TestServer } from '../../support/server.ts';
import { tools } from '../plugin.ts';

const layout = (body: string) => `import { Agent, agent } from 'agent-bundle/runtime';
export default async function Layout({ children, route, signal }) { ${body} }`;

let server: TestServer;

beforeAll(async () => {
  server = await startServer({
    'src/providers/call-count.ts': `let calls = 0;
export default async (context) => ({ calls: ++calls, sees: Object.keys(context).sort(), state: Object.keys(context.state) });`,
    'src/providers/broken.ts': `export default () => { throw new Error('No network.'); };`,
    'src/providers/circular.ts': `import { agent } from 'agent-bundle/runtime';
export default async () => (await agent()).provider('circular');`,
    'src/providers/unused.ts': `globalThis.isUnusedLoaded = true; export default () => 1;`,
    'src/layout.tsx':
      layout(`if (route.server === 'bare') return <><Agent.Text>above</Agent.Text>{children}</>;
      return <Agent.Result metadata={{ by: 'root', route }}><Agent.Text>root</Agent.Text>{children}</Agent.Result>;`),
    'src/mcp/notes/layout.tsx': layout(`signal.throwIfAborted();
      if (route.name === 'twice') await (await agent()).provider('callCount');
      const value = route.name === 'replaced' ? { n: 9 } : undefined;
      return <Agent.Result value={value} metadata={{ by: 'server', server: 1 }}>{children}<Agent.Text>server</Agent.Text></Agent.Result>;`),
    'src/mcp/bare/tools/one.tsx': toolSource(
      `() => <Agent.Result metadata={{ own: 1 }}>route</Agent.Result>`,
    ),
    ...tools({
      twice: `async (_, { provider }) => {
        const [first, second] = await Promise.all([provider('callCount'), provider('callCount')]);
        await provider('broken').catch(() => {});
        return { ...first, same: first === second, unused: 'isUnusedLoaded' in globalThis };
      }`,
      ask: `({ text }, { provider }) => provider(text)`,
      stateless: `(_, { state }) => state.read()`,
      rendered: `() => <Agent.Result value={{ n: 1 }} metadata={{ by: 'route', own: 1 }}><Agent.Result>nested</Agent.Result></Agent.Result>`,
      plain: [`() => ({ n: 1 })`, 'resultSchema: z.object({ n: z.number().overwrite((n) => n + 1) })'],
      replaced: `() => <Agent.Result value={{ n: 1 }}>route</Agent.Result>`,
      streamed: `() => {
        const Late = () => new Promise((resolve) => setTimeout(resolve, 20, <Agent.Result value={{ n: 1 }}>late</Agent.Result>));
        return <Suspense fallback={<Agent.Progress completed={0} />}><Late /></Suspense>;
      }`,
    }),
  });
  await server.built();
}, 60_000);
afterAll(() => server.close());

async function invoke(name: string, text = '') {
  const body = { routeId: `tool:${name}`, input: { text } };
  return (await server.client.POST('/api/routes/invocations', { body })).data.invocation;
}

const text = (value: string) => ({ kind: 'text', text: value });

test('a provider loads on first use, once in a request, and is reported', async () => {
  const { result, providers, timings, trace } = await invoke('notes/twice');
  expect(result).toEqual({
    calls: 1,
    same: true,
    unused: false,
    sees: [
      'host',
      'invocation',
      'lineage',
      'plugin',
      'session',
      'signal',
      'state',
      'terminal',
      'userConfig',
      'workspace',
    ],
    state: ['read'],
  });
  const durationMs = expect.any(Number);
  expect(providers).toEqual([
    { id: 'provider:call-count', name: 'callCount', status: 'mounted', durationMs },
    { id: 'provider:broken', name: 'broken', status: 'failed', durationMs, message: 'No network.' },
  ]);
  expect(timings.map(({ phase }) => phase).filter((phase) => phase.startsWith('provider'))).toEqual([
    'provider:callCount',
    'providers',
    'provider:broken',
  ]);
  expect(trace.filter(({ phase }) => phase === 'providers').map(({ kind }) => kind)).toEqual(
    Array(2).fill(['providers.start', 'providers.finish']).flat(),
  );
});

test.each([
  ['ask', 'toString', /broken, callCount, circular, unused.*AB4510/, []],
  ['ask', 'circular', /AB4511/, ['failed']],
  ['stateless', '', /AB4520/, []],
])('%s %s fails with a code', async (tool, input, message, statuses) => {
  const { diagnostics, providers } = await invoke(`notes/${tool}`, input);
  expect(diagnostics[0].message).toMatch(message);
  expect(providers.map(({ status }) => status)).toEqual(statuses);
});

test('layouts nest root, server, route, and the outer metadata wins', async () => {
  const { document } = await invoke('notes/rendered');
  const route = { id: 'tool:notes/rendered', kind: 'tool', name: 'rendered', server: 'notes' };
  expect(document.value).toEqual({ n: 1 });
  expect(document.root).toEqual({
    kind: 'result',
    metadata: { by: 'root', route, server: 1, own: 1 },
    children: [text('root'), { kind: 'result', children: [text('nested')] }, text('server')],
  });
});

test('a plain result is wrapped too, and passes its schema once', async () => {
  const { document } = await invoke('notes/plain');
  expect(document.value).toEqual({ n: 2 });
  expect(document.root.children).toEqual([text('root'), { kind: 'json', value: { n: 2 } }, text('server')]);
});

test('a layout with a value of its own does not merge', async () => {
  const { document } = await invoke('notes/replaced');
  expect(document.value).toEqual({ n: 9 });
  expect(document.root.children[1]).toEqual({ kind: 'result', children: [text('route')] });
});

test('a layout that gives a fragment keeps the metadata at the root', async () => {
  const { document } = await invoke('bare/one');
  expect(document.root).toEqual({
    kind: 'result',
    metadata: { own: 1 },
    children: [text('above'), text('route')],
  });
});

test('a result that streams in merges when it arrives', async () => {
  const { document } = await invoke('notes/streamed');
  expect(document.value).toEqual({ n: 1 });
  expect(document.root.children).toEqual([text('root'), text('late'), text('server')]);
});
