import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { beforeAll, describe, expect, test } from 'vitest';
import { compiledPlugin, tools } from './plugin.ts';

const imports = `import { definePrompt, defineResource, defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
`;
const resource = (config: string, handler: string) =>
  `${imports}export default defineResource(${config}, ${handler});`;

const plugin = compiledPlugin({
  ...tools({
    measure: [
      `({ text }) => <Agent.Result value={{ size: text.length, secret: 1 }} metadata={{ unit: 'chars' }}><Agent.Text>Measured.</Agent.Text></Agent.Result>`,
      'resultSchema: z.object({ size: z.number() })',
    ],
    everything: `() => <>
      <Agent.Markdown># {1}</Agent.Markdown><Agent.Context>hint</Agent.Context><Agent.Json value={[1]} />
      <Agent.Progress completed={1} /><Agent.Image data={new Uint8Array([1, 2, 3])} mimeType="image/png" />
      <Agent.Audio data="AQID" mimeType="audio/wav" /><Agent.Resource name="a" uri="notes://a" />
      <Agent.Error code="gone">No note.</Agent.Error></>`,
    context: '(_input, { signal, progress, ...facts }) => facts',
    throws: `() => { throw new Error('No such note.'); }`,
    stray: `() => { Promise.reject(new Error('stray rejection')); setImmediate(() => { throw new Error('stray throw'); }); return 'ok'; }`,
    waits: `(_input, { signal }) => new Promise(() => {
      setInterval(() => {}, 1000);
      signal.addEventListener('abort', () => console.error('aborted'));
      console.error('waiting');
    })`,
    steps: `(_input, { progress }) => {
      for (const completed of [1, 1, 0, 2]) progress.report({ completed, total: 3 });
      const Late = () => new Promise(() => {});
      return <Suspense fallback={<Agent.Progress completed={3} message="Last" />}><Late /></Suspense>;
    }`,
  }),
  'src/mcp/notes/tools/strict.ts': `${imports}export default defineTool(
    { inputSchema: z.object({ title: z.string(), tags: z.array(z.string()) }) }, () => 'ran');`,
  'src/mcp/notes/tools/noisy.ts': `${imports}import { execFileSync } from 'node:child_process';
    import { writeSync } from 'node:fs';
    import { stdout } from 'node:process';
    export default defineTool({}, () => {
      console.log('by console');
      stdout.write('by stream');
      writeSync(1, 'by descriptor');
      execFileSync(process.execPath, ['-p', '"by child"'], { stdio: 'inherit' });
      return 'quiet';
    });`,
  'src/mcp/notes/resources/index.tsx': resource(
    `{ uri: 'notes://index' }`,
    '() => <Agent.Markdown># Notes</Agent.Markdown>',
  ),
  'src/mcp/notes/resources/any.ts': resource(`{ uri: 'notes://note/{+path}' }`, '(input) => input'),
  'src/mcp/notes/resources/note.ts': resource(
    `{ uri: 'notes://note/by-id/{id}{?format,lang}' }`,
    '(input) => input',
  ),
  'src/mcp/notes/resources/gone.tsx': resource(
    `{ uri: 'notes://gone' }`,
    '() => <Agent.Error code="gone" message="No note." />',
  ),
  'src/mcp/notes/resources/logo.tsx': resource(
    `{ uri: 'notes://logo' }`,
    '() => <Agent.Image data="AQID" mimeType="image/png" />',
  ),
  'src/mcp/notes/prompts/review.tsx': `${imports}export default definePrompt(
    { inputSchema: z.object({ topic: z.string() }) }, ({ topic }) => <Agent.Text>Review {topic}.</Agent.Text>);`,
});

const text = (value: unknown) => ({ type: 'text', text: value });

describe('through the 1.x client', () => {
  let client: Awaited<ReturnType<typeof plugin.connect>>;
  beforeAll(async () => {
    client = await plugin.connect();
    // From here on the client checks each result against its output schema.
    await client.listTools();
  });

  test('a document becomes content, structured content and _meta', async () => {
    expect(await client.callTool({ name: 'measure', arguments: { text: 'hello' } })).toEqual({
      content: [text('Measured.')],
      structuredContent: { size: 5 },
      _meta: { unit: 'chars' },
    });
  });

  test('each node has its content block', async () => {
    expect(await client.callTool({ name: 'everything' })).toEqual({
      isError: true,
      content: [
        text('# 1'),
        text('hint'),
        text('[1]'),
        { type: 'image', data: 'AQID', mimeType: 'image/png' },
        { type: 'audio', data: 'AQID', mimeType: 'audio/wav' },
        { type: 'resource_link', name: 'a', uri: 'notes://a' },
        text('[gone] No note.'),
      ],
    });
  });

  test('invalid input is a result that names each field', async () => {
    expect(await client.callTool({ name: 'strict', arguments: { tags: ['a', 2] } })).toEqual({
      isError: true,
      content: [text(expect.stringMatching(/^Invalid input: title: .+; tags\/1: /))],
    });
  });

  test('a throw gives the bare message, and the log gets the stack', async () => {
    expect(await client.callTool({ name: 'throws' })).toEqual({
      isError: true,
      content: [text('No such note.')],
    });
    await expect.poll(() => client.seen.stderr).toMatch(/tool:notes\/throws: Error: No such note\.\s+at /);
  });

  test('what a route writes to stdout goes to stderr', async () => {
    expect(await client.callTool({ name: 'noisy' })).toEqual({ content: [text('quiet')] });
    await expect.poll(() => client.seen.stderr).toMatch(/by console\s+by streamby descriptorby child/);
    expect(client.seen.errors).toEqual([]);
  });

  test('stray errors do not end the server', async () => {
    await client.callTool({ name: 'stray' });
    await expect.poll(() => client.seen.stderr).toMatch(/stray rejection.*stray throw/s);
    expect(await client.ping()).toEqual({});
  });

  test('cancelling aborts the signal', async () => {
    const controller = new AbortController();
    const call = client.callTool({ name: 'waits' }, undefined, { signal: controller.signal });
    await expect.poll(() => client.seen.stderr).toContain('waiting');
    controller.abort('The user stopped it.');
    await expect(call).rejects.toThrow('The user stopped it.');
    await expect.poll(() => client.seen.stderr).toContain('aborted');
  });

  test.each([
    ['notes://index', { mimeType: 'text/markdown', text: '# Notes' }],
    ['notes://logo', { mimeType: 'image/png', blob: 'AQID' }],
    ['notes://note/a/b.md', { mimeType: 'application/json', text: '{"path":"a/b.md"}' }],
    ['notes://note/by-id/a%20%C3%A9', { mimeType: 'application/json', text: '{"id":"a é"}' }],
    ['notes://note/a%20b/é,c.md', { mimeType: 'application/json', text: '{"path":"a b/é,c.md"}' }],
    ['notes://note/by-id/é:1@2', { mimeType: 'application/json', text: '{"id":"é:1@2"}' }],
    ['notes://note/by-id/7?lang=en', { mimeType: 'application/json', text: '{"id":"7","lang":"en"}' }],
  ])('reads %s', async (uri, content) => {
    expect(await client.readResource({ uri })).toEqual({ contents: [{ uri, ...content }] });
  });

  test("a prompt's nodes become user messages", async () => {
    expect(await client.getPrompt({ name: 'review', arguments: { topic: 'tests' } })).toEqual({
      messages: [{ role: 'user', content: text('Review tests.') }],
    });
  });

  test('other failures are protocol errors', async () => {
    await expect(client.callTool({ name: 'absent' })).rejects.toMatchObject({ code: -32602 });
    await expect(client.getPrompt({ name: 'review' })).rejects.toThrow(/-32602.*topic/);
    await expect(client.readResource({ uri: 'notes://gone' })).rejects.toThrow('[gone] No note.');
    await expect(client.readResource({ uri: 'other://%E0' })).rejects.toThrow(/not found/);
  });
});

describe('context', () => {
  const known = (value: unknown) => ({ state: 'available', value });
  const unknown = { state: 'unavailable' };

  test('from Claude Code', async () => {
    const env = { CLAUDE_CODE_SESSION_ID: 's1', CLAUDE_PROJECT_DIR: plugin.project.path('src') };
    const client = await plugin.connect({ name: 'claude-code', env });
    const result = await client.callTool({ name: 'context', _meta: { 'claudecode/toolUseId': 'toolu_1' } });
    expect(result.structuredContent).toMatchObject({
      invocation: { routeId: 'tool:notes/context', toolUseId: 'toolu_1' },
      host: known({ name: 'claude' }),
      session: known({ sessionId: 's1' }),
      workspace: known({ root: env.CLAUDE_PROJECT_DIR }),
      plugin: known({ name: 'notes', version: '1.2.3', root: plugin.root }),
      terminal: unknown,
    });
  });

  test("from Codex, which starts the server in the plugin's folder and expands no variable", async () => {
    const env = { AGENT_BUNDLE_PLUGIN_ROOT: '$PLUGIN_ROOT', CLAUDE_CODE_SESSION_ID: 'of another host' };
    const client = await plugin.connect({ name: 'codex-mcp-client', cwd: plugin.root, env });
    const result = await client.callTool({ name: 'context', _meta: { sessionId: 's2', threadId: 't2' } });
    expect(result.structuredContent).toMatchObject({
      host: known({ name: 'codex' }),
      session: known({ sessionId: 's2' }),
      lineage: known({ agentId: 't2' }),
      workspace: unknown,
      plugin: known({ root: plugin.root }),
    });
  });

  test('from any other client', async () => {
    const root = plugin.project.path('src');
    const client = await plugin.connect({ env: { AGENT_BUNDLE_PLUGIN_ROOT: root } });
    expect((await client.callTool({ name: 'context' })).structuredContent).toMatchObject({
      host: unknown,
      session: unknown,
      workspace: known({ root: plugin.project.root }),
      plugin: known({ root }),
    });
  });
});

test.each([
  ['2026-07-28', 'auto'],
  ['2025-11-25', 'legacy'],
] as const)('the 2.x client is served on %s', async (revision, mode) => {
  const client = new Client({ name: 'cursor-vscode', version: '1.0.0' }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport(plugin.launch));
  try {
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('measure');
    expect(await client.callTool({ name: 'measure', arguments: { text: 'ab' } })).toMatchObject({
      structuredContent: { size: 2 },
      _meta: { unit: 'chars' },
    });
    expect(await client.callTool({ name: 'context' })).toMatchObject({
      structuredContent: { host: { value: { name: 'cursor' } } },
    });
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(2);
    expect((await client.readResource({ uri: 'notes://index' })).contents).toMatchObject([
      { text: '# Notes' },
    ]);
    expect((await client.getPrompt({ name: 'review', arguments: { topic: 'a' } })).messages).toHaveLength(1);
  } finally {
    await client.close();
  }
});

test('on the wire: bad lines are skipped, progress only advances, and the end of stdin ends the server', async () => {
  const server = spawn(plugin.launch.command, plugin.launch.args);
  const exit = once(server, 'exit');
  const frames: { id?: number; method?: string; params?: unknown }[] = [];
  createInterface(server.stdout).on('line', (line) => frames.push(JSON.parse(line)));
  const send = (id: number, method: string, params: object) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\r\n`);
  try {
    server.stdin.write('not json\n\n');
    send(1, 'initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'a', version: '1' },
    });
    send(2, 'tools/call', { name: 'waits' });
    send(3, 'tools/call', { name: 'steps', _meta: { progressToken: 0 } });
    await expect.poll(() => JSON.stringify(frames)).toContain('Last');
  } finally {
    server.stdin.end();
  }
  expect(await exit).toEqual([0, null]);
  expect(frames.filter(({ method }) => method).map(({ params }) => params)).toEqual([
    { progressToken: 0, progress: 1, total: 3 },
    { progressToken: 0, progress: 2, total: 3 },
    { progressToken: 0, progress: 3, message: 'Last' },
  ]);
});
