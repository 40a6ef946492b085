import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import openapi from '../../generated/openapi.json' with { type: 'json' };
import type { McpAnswer, Observation } from '../../server/runtime/worker-contract.ts';
import { compiledPlugin, tools } from './plugin.ts';

const after = (event: string) => `await new Promise((resolve) => process.once('render:${event}', resolve))`;
const sized = 'resultSchema: z.object({ size: z.number() })';

const text = (value: string) => ({ kind: 'text', text: value });
const result = (...children: object[]) => ({ kind: 'result', children });

const documents: Record<string, [string | [string, string], object]> = {
  string: [`() => 'hi'`, { root: text('hi') }],
  json: [
    '() => ({ at: new Date(0).getTime(), gone: undefined })',
    { root: { kind: 'json', value: { at: 0 } }, value: { at: 0 } },
  ],
  nothing: ['() => {}', { root: result() }],
  stripped: [
    ['() => ({ size: 1, secret: 2 })', sized],
    { root: { kind: 'json', value: { size: 1 } }, value: { size: 1 } },
  ],
  'bare-text': [
    '() => <Agent.Result>a {0}{false}{null}<Agent.Text>b</Agent.Text>c</Agent.Result>',
    { root: result(text('a 0'), text('b'), text('c')) },
  ],
  list: [
    `() => ['a', 'b'].map((each) => <Agent.Text key={each}>{each}</Agent.Text>)`,
    { root: result(text('a'), text('b')) },
  ],
  'async-text': [
    `() => { const Name = async () => 'é'; return <Agent.Text>a <Name /> {Promise.resolve('$b')}</Agent.Text>; }`,
    { root: text('a é $b') },
  ],
  instance: [
    '() => <Agent.Result value={Object.assign(Object.create(null), { note: new (class { id = 1 })() })} />',
    { root: result(), value: { note: { id: 1 } } },
  ],
  'error-without-value': [
    ['() => <Agent.Error code="a" message="b" />', sized],
    { status: 'represented-error', root: { kind: 'error', code: 'a', message: 'b' } },
  ],
};

const refusals: Record<string, [string | [string, string], RegExp]> = {
  html: ['() => <div />', /<div> cannot be part/],
  'object-child': ['() => <Agent.Text>{{ a: 1 }}</Agent.Text>', /object cannot be a child/],
  'node-in-text': ['() => <Agent.Text><Agent.Json value={1} /></Agent.Text>', /Only text/],
  map: ['() => ({ notes: new Map() })', /"notes" is a Map/],
  cycle: ['() => { const a = {}; a.a = a; return <Agent.Json value={a} />; }', /circular/],
  path: ['() => <Agent.Image data="./a.png" mimeType="image/png" />', /base64/],
  'wrong-value': [[`() => <Agent.Result value={{ size: 'big' }} />`, sized], /resultSchema: size: /],
  'no-value': [['() => <Agent.Text>a</Agent.Text>', sized], /gave no value/],
  'too-large': [`() => 'é'.repeat(600_000)`, /limit is 1048576/],
  'too-large-jsx': [`() => <Agent.Text>{'é'.repeat(600_000)}</Agent.Text>`, /limit is 1048576/],
};

const sources = Object.entries({ ...documents, ...refusals }).map(([name, [source]]) => [name, source]);
const plugin = compiledPlugin({
  ...tools(Object.fromEntries(sources)),
  ...tools({
    nested: `() => {
      const Inner = async () => { ${after('replace')}; return <Agent.Text>inner</Agent.Text>; };
      const Outer = async () => { ${after('shell')}; return <><Agent.Text>outer</Agent.Text><Suspense fallback="wait 2"><Inner /></Suspense></>; };
      return <Agent.Result><Suspense fallback="wait 1"><Outer /></Suspense></Agent.Result>;
    }`,
    rejected: `() => {
      const Late = async () => { ${after('shell')}; throw new Error('No disk.'); };
      return <Agent.Result>kept<Suspense fallback="wait">lost<Late /></Suspense></Agent.Result>;
    }`,
    'root-throw': `() => {
      const Hangs = () => new Promise(() => {});
      const Fails = async () => { throw Object.assign(new RangeError('Secret.'), { code: 'E_NOTE' }); };
      return <Agent.Result><Hangs /><Fails /></Agent.Result>;
    }`,
    hangs: [
      '() => { const Late = () => new Promise(() => {}); return <Suspense><Late /></Suspense>; }',
      'render: { maxElapsedMs: 50 }',
    ],
    chatty: `(_input, { progress }) => { for (let completed = 0; completed < 50_000; completed++) progress.report({ completed }); return 'done'; }`,
    boundaries: `() => {
      const Late = async ({ gate }) => { await gate; return <Agent.Text>a</Agent.Text>; };
      const gate = (async () => { ${after('shell')}; })();
      return Array.from({ length: 3000 }, () => <Suspense><Late gate={gate} /></Suspense>);
    }`,
  }),
  'src/mcp/notes/tools/scoped.tsx': `import { defineTool } from 'agent-bundle/routes';
    import { Agent, agent } from 'agent-bundle/runtime';
    import React, { cache } from 'react';
    const once = cache(() => Math.random());
    async function Id() {
      await new Promise((resolve) => setTimeout(resolve, 5));
      return <Agent.Json value={[(await agent()).invocation.id, once()]} />;
    }
    export default defineTool({}, () => <React.Suspense><Id /><Id /></React.Suspense>);`,
  'src/mcp/notes/resources/note.ts': `import { defineResource } from 'agent-bundle/routes';
    export default defineResource({ uri: 'notes://{id}', mimeType: 'text/csv' }, ({ id }) => id);`,
});

const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(openapi, 'api');
const schemaNames = {
  context: 'RequestContext',
  kernel: 'KernelEvent',
  render: 'RenderEvent',
  timing: 'Timing',
  provider: 'ProviderReport',
};
const waiting = new Map<number, (reply: { answer: McpAnswer; observations: Observation[] }) => void>();
let child: ChildProcess;

beforeAll(async () => {
  const worker = pathToFileURL(plugin.project.path('artifact/mcp/notes.worker.mjs')).href;
  child = fork(new URL('./worker-process.mjs', import.meta.url), [worker], { execArgv: [] });
  await once(child, 'message');
  child.on('message', (reply: { id: number; answer: McpAnswer; observations: Observation[] }) =>
    waiting.get(reply.id)?.(reply),
  );
});
afterAll(() => void child?.kill());

/** Runs a route, and holds all that it reports to the spec. */
async function run(name: string, input: unknown = {}) {
  const id = waiting.size + 1;
  child.send({ id, routeId: name.includes(':') ? name : `tool:notes/${name}`, input });
  const { answer, observations } = await new Promise<{ answer: McpAnswer; observations: Observation[] }>(
    (resolve) => waiting.set(id, resolve),
  );
  for (const { type, ...rest } of observations) {
    ajv.validate(`api#/components/schemas/${schemaNames[type]}`, Object.values(rest)[0]);
    expect(ajv.errors).toBeNull();
  }
  const events = observations.flatMap((each) => (each.type === 'render' ? [each.event] : []));
  expect(events.map(({ sequence }) => sequence)).toEqual(events.map((_, index) => index + 1));
  return {
    ...answer,
    events,
    context: observations.find((each) => each.type === 'context')?.context,
    kernel: observations.flatMap((each) => (each.type === 'kernel' ? [each.event] : [])),
    phases: observations.flatMap((each) => (each.type === 'timing' ? [each.timing.phase] : [])),
  };
}

test.each(Object.entries(documents))('document: %s', async (name, [, expected]) => {
  const { document, events } = await run(name);
  expect(document).toEqual({ version: 1, status: 'success', ...expected });
  expect(events).toMatchObject([{ type: 'shell' }, { type: 'complete', document }]);
});

test.each(Object.entries(refusals))('refused: %s', async (name, [, message]) => {
  const { failure, document } = await run(name);
  expect(failure).toEqual({ kind: 'invalid-result', message: expect.stringMatching(message) });
  expect(document).toBeUndefined();
});

test('a value alone is text content too', async () => {
  expect((await run('instance')).response).toEqual({
    result: {
      content: [{ type: 'text', text: '{"note":{"id":1}}' }],
      structuredContent: { note: { id: 1 } },
    },
  });
});

test('nested boundaries stream one after the other', async () => {
  const { events, kernel, phases } = await run('nested');
  expect(events).toMatchObject([
    { type: 'shell', document: { root: result(text('wait 1')) } },
    { type: 'replace', boundaryId: 'boundary-1', document: { root: result(text('outer'), text('wait 2')) } },
    { type: 'replace', boundaryId: 'boundary-2', document: { root: result(text('outer'), text('inner')) } },
    { type: 'complete' },
  ]);
  expect(kernel.map(({ kind }) => kind)).toEqual([
    'execute.start',
    'handler.start',
    'handler.outcome',
    'render.start',
    'render.finish',
  ]);
  expect(phases).toEqual(['handler', 'render', 'projection']);
});

test('a rejected boundary becomes an error node', async () => {
  const { events, document } = await run('rejected');
  const error = { code: 'boundary', message: 'No disk.' };
  expect(events).toMatchObject([
    { type: 'shell' },
    { type: 'error', boundaryId: 'boundary-1', error },
    { type: 'replace' },
    { type: 'complete' },
  ]);
  expect(document).toMatchObject({
    status: 'represented-error',
    root: result(text('kept'), { kind: 'error', ...error }),
  });
});

test('a throw outside any boundary ends the render at once, with no document', async () => {
  const { failure, document, events, kernel } = await run('root-throw');
  expect(failure).toMatchObject({
    kind: 'threw',
    message: 'Secret.',
    stack: expect.stringContaining('root-throw'),
  });
  expect(document).toBeUndefined();
  expect(events).toEqual([{ type: 'error', sequence: 1, error: { code: 'threw', message: 'Secret.' } }]);
  expect(kernel.at(-1)).toMatchObject({
    kind: 'failure',
    phase: 'render',
    error: { name: 'RangeError', code: 'E_NOTE' },
  });
  expect(JSON.stringify(kernel)).not.toContain('Secret');
});

test('a route that hangs runs out of time', async () => {
  expect((await run('hangs')).failure).toEqual({ kind: 'timeout', maxElapsedMs: 50 });
});

test('progress past the limits is dropped, and the result is not', async () => {
  const { events, document } = await run('chatty');
  expect(events.length).toBeGreaterThanOrEqual(1000);
  expect(events.length).toBeLessThanOrEqual(10_000);
  expect(document?.root).toEqual(text('done'));
});

test('thousands of boundaries do not each repeat the document', async () => {
  const { events, document } = await run('boundaries');
  expect(document?.root).toEqual(result(...Array(3000).fill(text('a'))));
  expect(events.length).toBeLessThan(300);
});

test('agent() and cache() belong to their own request', async () => {
  const cached = new Set();
  for (const { document, context } of await Promise.all([run('scoped'), run('scoped')])) {
    expect(document?.root).toMatchObject(result({ value: [context?.invocation.id, expect.any(Number)] }, {}));
    if (document?.root.kind !== 'result') continue;
    const [first, second] = document.root.children;
    expect(second).toEqual(first);
    cached.add(JSON.stringify(first).split(',').at(-1));
  }
  expect(cached.size).toBe(2);
});

test("a resource's URI is filled from its input", async () => {
  expect((await run('resource:notes/note', { id: 'a b' })).response).toEqual({
    result: { contents: [{ uri: 'notes://a%20b', mimeType: 'text/csv', text: 'a b' }] },
  });
  expect((await run('resource:notes/note')).failure).toMatchObject({
    kind: 'invalid-input',
    issues: [{ pointer: '/id' }],
  });
});

test('only JSX loads React, and only the stdio entry loads the MCP SDK', () => {
  const read = (file: string) => readFileSync(new URL(`../../dist/runtime/${file}`, import.meta.url), 'utf8');
  const loaded = (file: string): string =>
    [
      read(file),
      ...[...read(file).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)].map(([, name = '']) => loaded(name)),
    ].join();
  const holders = (mark: string) =>
    ['config', 'routes', 'runtime', 'jsx-runtime', 'react', 'mcp-worker', 'mcp-stdio'].filter((entry) =>
      loaded(`${entry}.mjs`).includes(mark),
    );
  expect(holders('__SERVER_INTERNALS')).toEqual(['jsx-runtime', 'react']);
  expect(holders('renderToPipeableStream')).toEqual([]);
  expect(holders('server/discover')).toEqual(['mcp-stdio']);
});
