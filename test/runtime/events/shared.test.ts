import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHooks } from '../../../server/agents/runs/hook-evidence.ts';
import { fields } from '../../../server/base/json.ts';
import { builtInEnvelopes } from '../../../server/hosts/hooks.ts';
import { wireOf } from '../../../server/hosts/wire/index.ts';
import { listLeaves } from '../../../server/plugin/leaves/index.ts';
import { compile, configSource, readJson } from '../../support/build.ts';
import { compiledPlugin, tools } from '../plugin.ts';
import { eventSource } from './support.ts';

const server = 'notes-tools';
const ownTools = (handlers: Parameters<typeof tools>[0]) => tools(handlers, server);

const pause = (ms: number) => `await new Promise((resolve) => setTimeout(resolve, ${ms}))`;

const guard = `async ({ native: { tool_input: { command } } }) => {
  if (command === 'rejects') Promise.reject(new Error('Stray.'));
  if (command === 'exits') process.exit(0);
  if (command === 'moves') process.chdir('/');
  if (command === 'loops') for (;;);
  if (command === 'slow') ${pause(300)};
  if (command === 'where') return { outcome: 'deny', reason: process.pid + ' ' + process.cwd() };
}`;

// With a name that starts with the plugin's, Codex's hooks are on the server of the tools.
const plugin = compiledPlugin({
  'agent-bundle.config.ts': configSource("hooks: { runtime: 'shared' }"),
  'src/events/tool/before.ts': eventSource('tool.before', guard, 'timeoutMs: 2000'),
  'src/events/tool/after.ts': eventSource('tool.after', '() => process.exit(2)'),
  'src/events/prompt/submit.tsx': eventSource(
    'prompt.submit',
    "() => { console.log('Noise.'); return <Agent.Context>Rendered.</Agent.Context>; }",
  ),
  ...ownTools({
    where: '() => process.pid + " " + process.cwd()',
    waits: `async ({ text }, { progress }) => {
      progress.report({ completed: 1 });
      while (!process.getBuiltinModule('node:fs').existsSync(text)) ${pause(10)};
      return process.cwd();
    }`,
    strays: "() => { Promise.reject(new Error('Of a tool.')); return 'Done.'; }",
  }),
});

async function connect(env = {}) {
  const client = await plugin.connect({ name: 'codex', env, server });
  const call = async (name: string, input = {}, options = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    return { text: content[0].text, isError };
  };
  const refusalOf = async (command: string, cwd = plugin.project.root) => {
    const { text } = await call('event:tool/before@codex', {
      cwd,
      tool_name: 'Bash',
      tool_input: { command },
    });
    return text && JSON.parse(text).hookSpecificOutput.permissionDecisionReason;
  };
  return { client, call, refusalOf };
}

describe('a server with shared hooks', () => {
  test('lists none of them, and renders one', async () => {
    const { client, call } = await connect();
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['strays', 'waits', 'where']);
    expect(JSON.parse((await call('event:prompt/submit@codex', { prompt: 'Go.' })).text)).toEqual({
      hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: 'Rendered.' },
    });
    expect(client.seen.errors).toEqual([]);
  });

  test.each([
    ['rejects', /threw: Stray/],
    ['exits', /process\.exit\(0\) was called/],
    ['loops', /timed out/],
  ])('refuses the call of a guard that %s, and lives on', async (command, reason) => {
    const { refusalOf } = await connect();
    expect(await refusalOf(command)).toMatch(reason);
    expect(await refusalOf('fine')).toBe('');
  });

  test('fails a hook that is no guard with an error', async () => {
    const { call, refusalOf } = await connect();
    expect(await call('event:tool/after@codex')).toEqual({
      isError: true,
      text: expect.stringContaining('event:tool/after failed: Error: process.exit(2)'),
    });
    expect(await refusalOf('fine')).toBe('');
  });

  test("keeps a tool's or another hook's stray error from a guard", async () => {
    const { call, refusalOf } = await connect();
    expect(await Promise.all([refusalOf('slow'), call('strays'), refusalOf('rejects')])).toEqual([
      '',
      { text: 'Done.' },
      expect.stringContaining('Stray.'),
    ]);
  });

  test("runs a hook in its event's folder, and each tool in the server's", async () => {
    const { call, refusalOf } = await connect();
    const { root, path, write } = plugin.project;
    mkdirSync(path('other'));
    const [pid] = (await call('where')).text.split(' ');
    expect(await refusalOf('where', path('other'))).toBe(`${pid} ${path('other')}`);
    const [, during] = await Promise.all([refusalOf('slow', path('other')), call('where')]);
    expect(during.text).toBe(`${pid} ${root}`);

    let waiting: ReturnType<typeof call>;
    await new Promise((onprogress) => {
      waiting = call('waits', { text: 'go' }, { onprogress });
    });
    expect(await refusalOf('where')).toBe(`${pid} ${root}`);
    const [otherPid, ...folder] = (await refusalOf('where', path('other'))).split(' ');
    expect([otherPid === pid, folder.join(' ')]).toEqual([false, path('other')]);
    write({ go: '' });
    expect((await waiting).text).toBe(root);
  });

  test('puts back a working folder that a hook has changed', async () => {
    const { refusalOf } = await connect();
    await refusalOf('moves');
    expect(await refusalOf('where')).toContain(` ${plugin.project.root}`);
  });

  test('leaves an eval a receipt for each run', async () => {
    const log = plugin.project.path('receipts.jsonl');
    const { refusalOf } = await connect({ AGENT_BUNDLE_EVAL_RECEIPTS: log });
    for (const command of ['fine', 'where', 'exits']) await refusalOf(command);
    const { decisions } = readHooks(log, { hasHooks: true });
    expect(decisions.map(({ decision }) => decision)).toEqual(['continue', 'deny', 'error']);
    expect(readJson(plugin.root, '.codex-plugin/mcp.json').mcpServers[server].env_vars).toContain(
      'AGENT_BUNDLE_EVAL_RECEIPTS',
    );
    expect(readFileSync(log, 'utf8')).not.toContain('where');
  });
});

test("each of Claude Code's envelopes comes back whole from its texts", () => {
  const { events, sharedHooks } = wireOf('claude');
  for (const event of sharedHooks.events)
    for (const { envelope } of builtInEnvelopes('claude', events[event].name)) {
      const sent = Object.entries(envelope).filter(([, value]) => value !== null);
      const texts = sent.map(([key, value]) => [
        key,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]);
      expect(sharedHooks.envelopeOf({ agent_type: '', ...Object.fromEntries(texts) }, {})).toEqual(
        Object.fromEntries(sent),
      );
    }
});

describe('the build', () => {
  const hooks = {
    'src/events/session/start.ts': eventSource('session.start', '() => {}'),
    'src/events/stop.ts': eventSource('stop', '() => {}', "runtime: 'standalone'"),
  };
  const handlerOf = (document: unknown, event: string) => fields(fields(document).hooks)[event][0].hooks[0];

  test('gives a wrapper where the host cannot call a server, or the hook asks for one, and says which', async () => {
    const { plugin, json, diagnostics } = await compile({
      ...hooks,
      'agent-bundle.config.ts': configSource("hooks: { runtime: 'shared' }"),
    });
    expect(diagnostics).toEqual([]);
    expect(listLeaves(plugin.manifest).map(({ key, hosts, runtimes }) => ({ key, hosts, runtimes }))).toEqual(
      [
        { key: 'server:notes-hooks', hosts: ['codex'] },
        {
          key: 'event:session/start',
          hosts: ['claude', 'codex', 'cursor'],
          runtimes: [
            { host: 'claude', runtime: 'standalone', reason: expect.stringContaining('SessionStart') },
            { host: 'codex', runtime: 'shared', server: 'notes-hooks' },
            { host: 'cursor', runtime: 'standalone', reason: expect.any(String) },
          ],
        },
        { key: 'event:stop', hosts: ['claude', 'codex', 'cursor'] },
      ],
    );
    expect(json('.mcp.json')).toBeNull();
    expect(handlerOf(json('hooks/hooks.json'), 'SessionStart').type).toBe('command');
    expect(handlerOf(json('.codex-plugin/hooks.json'), 'SessionStart').type).toBe('mcp_tool');
    expect(handlerOf(json('.codex-plugin/hooks.json'), 'Stop').type).toBe('command');
  });

  test('shares nothing by default', async () => {
    const { plugin } = await compile({ ...hooks, ...tools({ ping: '() => {}' }) });
    expect(plugin.manifest.executables.hooks.filter(({ shared }) => shared)).toEqual([]);
  });

  test.each([
    ['notes', ['claude', 'codex'], 'notes-hooks'],
    [server, ['claude', 'codex'], server],
    [server, ['claude'], 'notes-hooks'],
  ])('with the server %s for %j, gives Codex its hooks on %s', async (name, targets, inCodex) => {
    const { plugin } = await compile({
      ...tools({ ping: '() => {}' }, name),
      'src/guard.ts': 'export default () => {};',
      'agent-bundle.config.ts': configSource(`mcp: { servers: ${JSON.stringify({ [name]: { targets } })} },
        hooks: { beforeTool: { handler: 'src/guard.ts', runtime: 'shared' } }`),
    });
    const servers = plugin.manifest.executables.hooks.map(({ shared }) => shared?.server);
    expect(servers).toEqual([name, inCodex, undefined]);
  });

  test('passes over a server that an option can keep from starting', async () => {
    const { plugin } = await compile({
      ...hooks,
      ...ownTools({ ping: '() => {}' }),
      'agent-bundle.config.ts': configSource(`hooks: { runtime: 'shared' },
        userConfig: { token: { type: 'string', description: 'A token.', required: true } },
        mcp: { servers: { '${server}': { env: { T: '\${user_config.token}' } } } }`),
    });
    const servers = plugin.manifest.executables.hooks.flatMap(({ shared }) => shared?.server ?? []);
    expect(servers).toEqual(['notes-hooks']);
  });

  test("has Codex pass on the variables that a hook's code names, and no tool's", async () => {
    const { json } = await compile({
      ...ownTools({ ping: '() => process.env.OF_TOOL' }),
      'src/providers/stage.ts': 'export default () => process.env.OF_PROVIDER;',
      'src/rule.ts': "import { env } from 'node:process'; export const rule = () => env.IMPORTED;",
      'src/guard.ts': `import { rule } from './rule.ts';
        export default () => {
          const { FIRST, SECOND: second = 'a' } = process.env;
          console.log(rule(), FIRST, second, process.env.DOTTED, process.env['QUOTED'], process.env.hasOwnProperty('a'));
        };`,
      'agent-bundle.config.ts': configSource(
        "hooks: { beforeTool: { handler: 'src/guard.ts', runtime: 'shared' } }",
      ),
    });
    const names: string[] = json('.codex-plugin/mcp.json').mcpServers[server].env_vars;
    expect(
      names
        .filter((name) => !name.startsWith('AGENT_BUNDLE_'))
        .sort()
        .join(' '),
    ).toBe('DOTTED FIRST IMPORTED OF_PROVIDER QUOTED SECOND');
  });
});
