import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openInvocations } from '../invoke/invocations/support.ts';
import { compiledPlugin, tools } from '../runtime/plugin.ts';
import { runCli } from '../support/cli.ts';
import { realHosts } from '../support/hosts/copies.ts';
import { hasHost, type Rig, startRig } from '../support/hosts/rig.ts';
import { probePlugin } from './probe-plugin.ts';

const png =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const handler = `({ text }) => text === 'value' ? { size: 4 } : (
  <Agent.Result value={{ size: 4 }}>
    <Agent.Text>Measured.</Agent.Text>
    <Agent.Context>Cite it.</Agent.Context>
    {text === 'image' && <Agent.Image mimeType="image/png" data="${png}" />}
    {text === 'error' && <Agent.Error code="full" message="No room." />}
  </Agent.Result>
)`;
const readOnly = 'annotations: { readOnlyHint: true }';
const files = {
  ...tools({
    loose: [handler, readOnly],
    typed: [handler, `${readOnly}, resultSchema: z.object({ size: z.number() })`],
    shown: [handler, `${readOnly}, app: 'board'`],
  }),
  'src/mcp/notes/apps/board.ts': "document.title = 'Board';",
};
const plugin = compiledPlugin(files);
const calls = ['loose', 'typed'].flatMap((tool) =>
  ['text', 'value', 'image', 'error'].map((text) => ({ id: `${tool}-${text}`, tool, text })),
);

/** The pieces of a result that the tool wrote, in order, without a host's labels and escapes. */
const piecesOf = (given = '') =>
  given
    .replace(/source: [^\]]+/g, '')
    .match(/Measured\.|Cite it\.|No room\.|size\W+4|\[image\]|iVBOR/g)
    ?.map((piece) => piece.replace(/size\W+4/, 'value').replace(/\[image\]|iVBOR/, 'image'));

let service: Awaited<ReturnType<typeof openInvocations>>;
beforeAll(async () => {
  service = await openInvocations(files);
});
afterAll(() => service.close());

describe.for(realHosts)('the model of %s', (host) => {
  if (!hasHost(host)) return void test.skip('needs the host');
  let rig: Rig;
  let turn: Awaited<ReturnType<Rig['run']>>;

  beforeAll(async () => {
    rig = await startRig(host);
    await rig.install(plugin.root);
    turn = await rig.run(
      calls.map(({ id, tool, text }) => ({
        id,
        mcp: { plugin: 'notes', server: 'notes', tool },
        input: { text },
      })),
      { allowedTools: ['mcp__plugin_notes_notes'] },
    );
  }, 200_000);
  afterAll(() => rig.close());

  test.each(calls)('gets all of $id, as an invocation says', async ({ id, tool, text }) => {
    const given = piecesOf(turn.requests.at(-1)?.toolResult(id));
    const written = {
      value: ['value'],
      text: ['Measured.', 'Cite it.', 'value'],
      image: ['Measured.', 'Cite it.', 'image', 'value'],
      error: ['Measured.', 'Cite it.', 'No room.', ...(host === 'codex' ? ['value'] : [])],
    };
    expect(given).toEqual(written[text]);
    const { projection, result } = await service.invoke(tool, { text });
    const said = projection.model.find((each) => each.host === host);
    expect([piecesOf(said.text), said.losses, result]).toEqual([given, [], { size: 4 }]);
  });

  if (host === 'codex')
    test('gets both in a script that reads the typed value', async () => {
      const script = 'text((await tools.mcp__notes__typed({})).structuredContent)';
      const { requests } = await rig.run([{ id: 'code', script }], { args: ['--model', 'gpt-6-sol'] });
      expect(piecesOf(requests[1]?.toolResult('code'))).toEqual(['Measured.', 'Cite it.', 'value']);
    });
});

describe('the value stays in structuredContent', () => {
  const showsApps = {
    extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
  };
  const byModel = { callId: 'c1', 'claudecode/toolUseId': 'c1' };
  const withText = { size: 4, _renderedText: expect.stringContaining('Measured.\nCite it.') };

  test.each([
    ['for any other client', 'other', {}, { name: 'loose', _meta: byModel }, { size: 4 }],
    ["for an App's own call through Codex", 'codex-mcp-client', showsApps, { name: 'loose' }, { size: 4 }],
    [
      'for the App that shows it',
      'codex-mcp-client',
      showsApps,
      { name: 'shown', arguments: { text: 'image' }, _meta: byModel },
      withText,
    ],
    [
      'and fits the schema that Claude Code was given',
      'claude-code',
      {},
      { name: 'typed', _meta: byModel },
      { size: 4 },
    ],
    [
      'and fits the schema that Codex was given',
      'codex-mcp-client',
      {},
      { name: 'typed', _meta: byModel },
      withText,
    ],
  ])('%s', async (_name, name, capabilities, call, value) => {
    const client = new Client({ name, version: '1' }, { capabilities });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport(plugin.launch));
    // The client then holds each result against the listed schema.
    await client.listTools();
    expect((await client.callTool(call)).structuredContent).toEqual(value);
  });
});

test('invoke says what hosts leave out of a result that no compiler shaped', async () => {
  const probe = probePlugin();
  onTestFinished(probe.remove);
  const server = readFileSync(probe.path('server.mjs'), 'utf8');
  probe.write({
    'server.mjs': server.replace('({ content:', "({ structuredContent: { n: 'x'.repeat(49000) }, content:"),
  });
  const { stderr } = await runCli(probe.root, 'invoke', 'tool:probe/echo');
  expect(stderr.split('\n').filter((line) => /^(Claude Code|Codex) /.test(line))).toEqual([
    "Claude Code gives the model structuredContent in place of the result's text.",
    "Codex gives the model structuredContent in place of the result's text.",
    'Codex cuts a result past about 48000 characters, and this one has 49008.',
  ]);
});
