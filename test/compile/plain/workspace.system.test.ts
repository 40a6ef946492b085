import { readdirSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { connect, startDev } from '../../api/mcp/support.ts';
import { hook, json, manifest, root } from '../../plugin/rules/plugins.ts';
import { testFolder } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';
import { scratchFolder } from '../../support/project.ts';
import { readLock } from '../../support/server.ts';
import { rulePlugin } from './rule-plugin.ts';

const routeId = 'hook:PreToolUse/guard';
const onClaude = { kind: 'event', host: 'claude' };

const server = `require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'db', version: '1' } },
    'tools/list': { tools: [{ name: 'where', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: process.cwd() }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'No.' } }) }));
});`;

const [plugin, shell, named] = [scratchFolder(), scratchFolder(), scratchFolder()];
plugin.write({
  ...rulePlugin,
  ...manifest('codex'),
  '.mcp.json': json({ mcpServers: { db: { command: 'node', args: [`${root}/server.js`] } } }),
  'server.js': server,
});
shell.write({ 'rule.md': 'Not in the shell.' });
named.write({ 'rule.md': 'Not in the workspace.' });
afterAll(() => {
  for (const folder of [plugin, shell, named]) folder.remove();
});

const invoke = (...args: string[]) => runCli(shell.root, 'invoke', '--root', plugin.root, ...args);

async function expectInShell() {
  expect(await invoke(routeId, '--host', 'claude')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('reason: Not in the shell.'),
    stderr: expect.stringContaining(`Ran in ${shell.root}.`),
  });
}

test("invoke runs a plain hook and a plain server in the shell's folder", async () => {
  await expectInShell();
  expect((await invoke('tool:db/where')).stdout).toBe(`${shell.root}\n`);
  expect((await invoke('tool:db/where', '--workspace', 'nowhere')).stderr).toContain('AB8258');
});

test("a server runs in the folder that dev names, or invoke's, and never in one that a request names", async () => {
  const dev = await startDev(plugin, ['--agent-api', '--workspace', named.root]);
  onTestFinished(dev.stop);
  const client = createClient(readLock(plugin.root));
  const post = (request = {}) =>
    client.POST('/api/routes/invocations', { body: { routeId, surface: onClaude, ...request } });
  const input = { cwd: shell.root, tool_name: 'Bash', tool_input: {} };
  expect((await post({ input })).data.invocation).toMatchObject({
    result: { reason: 'Not in the workspace.' },
    workspace: { source: 'dev', path: named.root },
  });
  expect((await post({ workspaceId: shell.root })).error.diagnostic.code).toBe('AB8237');
  expect((await post({ workspaceId: `ws_${'0'.repeat(16)}` })).error.diagnostic.code).toBe('AB8258');

  await expectInShell();
  expect(readdirSync(plugin.path('.agent-bundle')).filter((name) => name.startsWith('ws_'))).toEqual([]);
  const [{ workspace }] = (await client.GET('/api/routes/invocations')).data.invocations;
  expect((await post({ workspaceId: workspace.id })).data.invocation.result.reason).toBe('Not in the shell.');

  // Codex does not expand the variable in the server's arguments.
  const agent = await connect(dev.url);
  onTestFinished(() => agent.client.close());
  const callAs = async (target: string) =>
    (await agent.call('mcp_invoke', { target, server: 'db', tool: 'where' })).result;
  expect((await callAs('claude')).projection.mcp.content).toEqual([{ type: 'text', text: named.root }]);
  expect((await callAs('codex')).status).toBe('failed');
}, 60_000);

test('a fixture brings its files, and one without any finds none of the plugin or the shell', async () => {
  const folder = testFolder();
  const input = { tool_name: 'Bash', tool_input: {} };
  folder.write({
    ...rulePlugin,
    'rule.md': 'Not in the plugin.',
    'fixtures/hook/PreToolUse/guard/bare.json': json({ input }),
    'fixtures/hook/PreToolUse/guard/ruled.json': json({
      input,
      files: { 'rule.md': 'Brought.' },
      expect: { outcome: 'represented-error', verdicts: { claude: { effect: 'block', reason: 'Brought.' } } },
    }),
  });
  expect(await runCli(folder.root, 'check')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('3 passed'),
  });
  expect((await runCli(folder.root, 'invoke', routeId, '--fixture', 'ruled')).stdout).toContain('Brought.');
});

test("a relative script is not taken to work because the run is in the plugin's folder", async () => {
  const folder = testFolder();
  folder.write({ ...rulePlugin, ...hook('sh ./guard.sh') });
  const { code, stderr } = await runCli(folder.root, 'invoke', routeId, '--host', 'claude');
  expect([code, stderr]).toEqual([1, expect.stringContaining("is looked for in the user's project")]);
});
