import { describe, expect, onTestFinished, test } from 'vitest';
import { everythingSource, openSession } from '../../inspect/protocol/support.ts';
import { activeRoot } from '../../live/captures/support.ts';
import { fire, toolCall } from '../../live/receipts/plugin.ts';
import { hasChromium, textOf } from '../../support/browser.ts';
import { runCli, startCli } from '../../support/cli.ts';
import { sharedWorkbench } from '../../workbench/session.ts';

const files = {
  'agent-bundle.config.ts': `const run = (name) => ({ command: 'node', args: ['\${PLUGIN_ROOT}/assets/' + name + '.mjs'] });
export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { older: run('older'), dead: run('dead') } },
};`,
  'assets/older.mjs': everythingSource,
  'assets/dead.mjs': 'process.exit(3);',
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ native: { tool_input: { command } } }) => {
  if (command === 'forbidden') return { outcome: 'deny', reason: 'No.' };
  if (command === 'throws') throw new TypeError('No rules.');
  if (command === 'killed') process.kill(process.pid, 'SIGKILL');
});`,
};

describe.runIf(hasChromium)('what Trace says of how things ended', () => {
  const { open, server } = sharedWorkbench(files);
  const entries = async (value: string) =>
    (await server().client.GET('/api/trace')).data.entries.filter(({ correlation }) =>
      Object.values(correlation).includes(value),
    );
  const told = async (value: string) =>
    (await entries(value)).map(({ summary, status }) => [summary, status]);
  async function fireAs(command: string) {
    const env = { AGENT_BUNDLE_DEV_RECEIPTS: server().project.path('.agent-bundle/hook-receipts.json') };
    await fire(
      await activeRoot(server()),
      'tool-before',
      toolCall({ command }, { session_id: command }),
      env,
    );
  }

  test('a hook that denied is not shown as completed, on the page or by the command', async () => {
    await fireAs('forbidden');
    const { stdout } = await runCli(server().project.root, 'trace', '--correlation', 'forbidden');
    expect(stdout).toContain('event:tool/before denied');
    const workbench = await open();
    await workbench.page.goto(`${server().url}/trace?status=warning`);
    await textOf(workbench.trace).toMatch(/^Session\s+event:tool\/before\s+forbidden\s+Denied/);
    await textOf(workbench.trace).not.toContain('Completed');
  });

  test('a run from the Workbench that denies is told in the same words', async () => {
    const body = {
      routeId: 'event:tool/before',
      surface: { kind: 'event', host: 'claude' },
      input: toolCall({ command: 'forbidden' }),
    };
    const { invocation } = (await server().client.POST('/api/routes/invocations', { body })).data;
    expect((await told(invocation.id)).at(-1)).toEqual(['event:tool/before denied', 'warning']);
  });

  test('a guard that throws has failed and denied, in Trace and under All hosts', async () => {
    await fireAs('throws');
    expect((await told('throws')).at(-1)).toEqual([
      'event:tool/before failed (TypeError), and so denied',
      'error',
    ]);
    const workbench = await open();
    await workbench.page.goto(`${server().url}/trace?q=throws`);
    await textOf(workbench.trace).toMatch(/throws\s+Failed\s+Denied/);

    await workbench.page.goto(`${server().url}/routes/events/tool/before`);
    await workbench.surface('All hosts').check();
    const envelope = toolCall({ command: 'throws' });
    await workbench.input.getByRole('textbox').fill(JSON.stringify({ claude: envelope, codex: envelope }));
    await workbench.run();
    await textOf(workbench.runStatus).toBe('The hook failed');
  });

  test('a hook that is killed has failed, and can be replayed', async () => {
    await fireAs('killed');
    await expect
      .poll(async () => (await told('killed')).at(-1))
      .toEqual([expect.stringContaining('ended without an answer'), 'error']);
    const { captures } = (await server().client.GET('/api/captures')).data;
    expect(captures[0]).toMatchObject({ outcome: 'failed', hasEnvelope: true });
  });

  test('a fall-back from server/discover is no error', async () => {
    const session = await openSession(server(), { serverName: 'older' });
    onTestFinished(session.close);
    const all = await told(session.id);
    expect(all).toContainEqual([expect.stringMatching(/^server\/discover older .*falls back/), undefined]);
    expect(all.filter(([, status]) => status === 'error')).toEqual([]);
    const { page } = await open();
    await page.goto(`${server().url}/advanced/protocol?session=${session.id}`);
    const frames = page.getByRole('listbox', { name: 'Frames' });
    await textOf(frames).toContain('falls back');
    expect(await frames.locator('[data-tone=danger]').count()).toBe(0);
  });

  test('a server that does not start has failed, whatever the proxy answers in its place', async () => {
    const { client, project } = server();
    const { latestSequence: after } = (await client.GET('/api/trace')).data;
    const since = async () => (await client.GET('/api/trace', { params: { query: { after } } })).data.entries;
    await client.POST('/api/mcp/sessions', { body: { serverName: 'dead' } });
    expect((await since()).at(-1)).toMatchObject({ kind: 'mcp.session.closed', status: 'error' });

    const proxy = startCli(project.root, ['dev', 'proxy', '--root', project.root, '--server', 'dead']);
    onTestFinished(async () => void (proxy.child.stdin.end() && (await proxy.ended)));
    const params = {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 'a', version: '1' },
    };
    proxy.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
    await expect.poll(async () => (await since()).some(({ status }) => status === 'warning')).toBe(true);
    expect((await since()).filter(({ status }) => status === 'ok')).toEqual([]);
  });

  test('the address of an MCP request holds no number that another session will use', async () => {
    const session = await openSession(server(), { serverName: 'older' });
    onTestFinished(session.close);
    const workbench = await open();
    await workbench.page.goto(`${server().url}/trace?q=${session.id}`);
    await workbench.trace
      .getByRole('option', { name: /^MCP request/ })
      .last()
      .click();
    await expect.poll(() => workbench.address.pathname).toMatch(/^\/trace\/trc_/);
  });
});
