import { describe, expect, test } from 'vitest';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { scratchProject } from '../support/project.ts';
import { peers, revisions, textOf } from './peer.ts';
import { compiledPlugin, tools } from './plugin.ts';

const route = (source: string) => `import { definePrompt, defineResource } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
export default ${source};`;

const plugin = compiledPlugin({
  ...tools({
    logs: `(_input, { log }) => { log('debug', 'Small.'); log('error', { at: 1 }); }`,
    shouts: `(_input, { log }) => log('loud', 'Hello.')`,
    touch: `({ text }, { resourceChanged }) => resourceChanged(text)`,
    embeds: `() => <><Agent.Resource uri="notes://a" text="" /><Agent.Resource uri="notes://b" mimeType="application/pdf" data={new Uint8Array([1, 2, 3])} /></>`,
    twice: `() => <Agent.Resource uri="notes://a" text="a" data="AQID" />`,
    reorder: [`() => 'Moved.'`, `visibility: 'app'`],
  }),
  'src/mcp/notes/resources/note.tsx': route(`defineResource(
    { uri: 'notes://{folder}/{id}', complete: { id: (typed, context) => Array.from({ length: Number(typed) }, (_, n) => context.arguments.folder + n) } },
    ({ id }) => <Agent.Resource uri={'notes://pdf/' + id} mimeType="application/pdf" data="AQID" />)`),
  'src/mcp/notes/prompts/review.ts': route(`definePrompt(
    { inputSchema: z.object({ tone: z.string(), topic: z.string(), bad: z.string() }), complete: { tone: ['Kind', 'keen', 'blunt'], bad: () => [1] } },
    () => 'Review.')`),
});
const connect = peers(plugin);
const sent = (peer, method: string) =>
  peer.frames.filter((frame) => frame.method === `notifications/${method}`).map(({ params }) => params);

describe.each(revisions)('on %s', (revision) => {
  const isModern = revision === '2026-07-28';

  test('a log reaches the client from the level that it asks for', async () => {
    const peer = await connect(revision);
    if (!isModern) await peer.send('logging/setLevel', { level: 'info' });
    await peer.leg('logs', isModern && { _meta: { 'io.modelcontextprotocol/logLevel': 'info' } });
    expect(sent(peer, 'message')).toEqual([{ level: 'error', data: { at: 1 }, logger: 'tool:notes/logs' }]);
    expect(textOf(await peer.call('shouts'))).toContain('AB4544');
  });

  test('a changed resource is announced to a subscriber, while it is one', async () => {
    const peer = await connect(revision);
    const uri = 'notes://work/1';
    const subscription = await (isModern
      ? peer.client.listen({ resourceSubscriptions: [uri] })
      : peer.client.subscribeResource({ uri }));
    await peer.call('touch', 'notes://work/2');
    await peer.call('touch', uri);
    await (isModern ? subscription.close() : peer.client.unsubscribeResource({ uri }));
    await peer.call('touch', uri);
    expect(sent(peer, 'resources/updated')).toMatchObject([{ uri }]);
    expect(textOf(await peer.call('touch', 'notes://work/{id}'))).toContain('AB4544');
  });

  test('arguments are completed from a list or by a function', async () => {
    const { client } = await connect(revision);
    const complete = async (ref, name: string, value: string) =>
      (await client.complete({ ref, argument: { name, value }, context: { arguments: { folder: 'w' } } }))
        .completion;
    const prompt = { type: 'ref/prompt', name: 'review' };
    const note = { type: 'ref/resource', uri: 'notes://{folder}/{id}' };
    expect((await complete(prompt, 'tone', 'k')).values).toEqual(['Kind', 'keen']);
    expect((await complete(prompt, 'topic', '')).values).toEqual([]);
    expect((await complete(prompt, 'constructor', '')).values).toEqual([]);
    expect(await complete(note, 'id', '2')).toEqual({ values: ['w0', 'w1'], total: 2, hasMore: false });
    await expect(complete(prompt, 'bad', '')).rejects.toThrow('complete.bad must return a list of strings');
    await expect(complete({ ...prompt, name: 'none' }, 'a', '')).rejects.toThrow('There is no prompt "none"');
  });

  test('a resource is embedded as text or as bytes', async () => {
    const peer = await connect(revision);
    const pdf = { mimeType: 'application/pdf', blob: 'AQID' };
    expect((await peer.call('embeds')).content).toEqual([
      { type: 'resource', resource: { uri: 'notes://a', text: '' } },
      { type: 'resource', resource: { uri: 'notes://b', ...pdf } },
    ]);
    const { contents } = await peer.client.readResource({ uri: 'notes://pdf/1' });
    expect(contents).toEqual([{ uri: 'notes://pdf/1', ...pdf }]);
    expect(textOf(await peer.call('twice'))).toContain('not both');
  });
});

test('a log that no client takes goes to stderr', async () => {
  const peer = await connect('2026-07-28');
  await peer.call('logs');
  await expect.poll(peer.stderr).toBe('debug: Small.\nerror: {"at":1}\n');
});

test('a tool for Apps alone says so in the list', async () => {
  const { tools: listed } = await (await connect('2026-07-28')).client.listTools();
  expect(listed.filter(({ _meta }) => _meta)).toMatchObject([
    { name: 'reorder', _meta: { ui: { visibility: ['app'] } } },
  ]);
});

test('the build refuses a completer for no argument, and one of the wrong kind', async () => {
  const project = scratchProject({
    'src/mcp/notes/resources/a.ts': route(
      `defineResource({ uri: 'a://{id}', complete: { di: [] } }, () => '')`,
    ),
    'src/mcp/notes/resources/b.ts': route(
      `defineResource({ uri: 'b://{id}', complete: { id: 'x' } }, () => '')`,
    ),
  });
  const { diagnostics } = await buildArtifact({
    root: project.root,
    output: project.path('artifact'),
  }).finally(project.remove);
  expect(diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual([
    '`complete` names "di", which the route does not take. It takes id.',
    expect.stringContaining('a list of strings, or a function'),
  ]);
});
