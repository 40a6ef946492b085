import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../client/index.ts';
import { connect, startDev } from '../../api/mcp/support.ts';
import { hook, json, manifest, root } from '../../plugin/rules/plugins.ts';
import { testFolder } from '../../support/build.ts';
import { runCli, startCli } from '../../support/cli.ts';
import { hasHost, startRig } from '../../support/hosts/rig.ts';
import { patient } from '../../support/hosts/terminal.ts';
import { scratchFolder } from '../../support/project.ts';
import { readLock } from '../../support/server.ts';

const routeId = 'hook:PreToolUse/guard';
const onClaude = { kind: 'event', host: 'claude' };

/** Its hook denies where the folder has a rule. */
const rulePlugin = {
  ...manifest('claude'),
  ...hook(`sh "${root}/guard.sh"`, 'Bash'),
  'guard.sh': `cat >/dev/null
[ -f rule.md ] || exit 0
{ cat rule.md "$CLAUDE_PROJECT_DIR/top.md" 2>/dev/null; } >&2
exit 2`,
};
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

test.runIf(hasHost('claude'))(
  "Replay gives the host's own verdict, from the folder that the agent had moved to",
  async () => {
    const rig = await startRig('claude');
    const folder = testFolder();
    onTestFinished(rig.close);
    folder.write(rulePlugin);
    const inner = join(rig.homes.project, 'inner');
    mkdirSync(inner);
    writeFileSync(join(inner, 'rule.md'), 'Inner rule. ');
    writeFileSync(join(rig.homes.project, 'top.md'), 'Top rule.');
    const cli = startCli(folder.root, ['dev', '--port', '0', '--install-host', 'claude'], rig.homes.env);
    onTestFinished(async () => void (cli.child.kill('SIGINT') && (await cli.ended)));
    await expect.poll(() => cli.output.stderr, patient).toContain('Synced');
    const steps = [{ id: 'move', shell: 'cd inner' }, { id: 'list', shell: 'ls' }, { say: 'Done.' }];
    const { requests } = await rig.run(steps, { allowedTools: ['Bash'] });
    expect(requests[2].toolResult('list')).toContain('Inner rule. Top rule.');

    const client = createClient(readLock(folder.root));
    const [{ executionId }] = (await client.GET('/api/captures')).data.captures;
    const replay = () =>
      client.POST('/api/captures/{executionId}/replay', { params: { path: { executionId } }, body: {} });
    const { invocation } = (await replay()).data;
    expect(invocation).toMatchObject({
      result: { effect: 'block', reason: 'Inner rule. Top rule.' },
      workspace: { source: 'event', path: inner },
    });
    const { fixture } = (
      await client.POST('/api/fixtures', { body: { name: 'ls', invocationId: invocation.id } })
    ).data;
    expect(fixture.workspace).toBe('scratch');
    expect(readFileSync(folder.path(fixture.source), 'utf8')).not.toContain(rig.homes.project);

    rmSync(inner, { recursive: true });
    expect((await replay()).error.diagnostic).toMatchObject({
      code: 'AB8258',
      message: expect.stringContaining(inner),
    });
  },
  120_000,
);
