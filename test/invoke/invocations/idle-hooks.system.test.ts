import { expect, test } from 'vitest';
import { testFolder, testProject } from '../../support/build.ts';
import { runCli } from '../../support/cli.ts';

const expectations = {
  nothing: undefined,
  success: { outcome: 'success', verdicts: { claude: { effect: 'continue' } } },
  fired: { result: { fires: true } },
  miss: { result: { fires: false } },
  pinned: { value: { fires: false, effect: 'continue' } },
};
const request = { input: { tool_name: 'Bash', tool_input: {} }, surface: { kind: 'event', host: 'claude' } };
const fixtures = (folder: string) =>
  Object.fromEntries(
    Object.entries(expectations).map(([name, each]) => [
      `fixtures/${folder}/${name}.json`,
      JSON.stringify({ ...request, expect: each }),
    ]),
  );

function compiled() {
  return testProject({
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({ tools: ['file.write', 'claude:Skill'] }, () => {});`,
    ...fixtures('event/tool/before'),
  });
}

function plain() {
  const plugin = testFolder();
  const hooks = { PreToolUse: [{ matcher: 'Write', hooks: [{ type: 'command', command: 'true' }] }] };
  plugin.write({
    '.claude-plugin/plugin.json': '{"name":"idle"}',
    'hooks/hooks.json': JSON.stringify({ hooks }),
    ...fixtures('hook/PreToolUse/true'),
  });
  return plugin;
}

test.each([
  ['compiled', compiled, 'AB4312'],
  ['plain', plain, 'AB5050'],
])(
  'a fixture that misses the matcher of a %s hook passes only if it expects that',
  async (_kind, make, why) => {
    const { code, json } = await runCli(make().root, 'check', '--target', 'claude', '--json');
    const own = json().results.filter(({ kind, source }) => kind === 'fixture' && source);
    const found = own.map(({ name, status, diagnostics }) => [
      name,
      [status, ...diagnostics.map((each) => each.code)],
    ]);
    expect(Object.fromEntries(found)).toEqual({
      nothing: ['failed', why],
      success: ['failed', why],
      fired: ['failed', 'AB4810', why],
      miss: ['passed'],
      pinned: ['passed'],
    });
    expect(code).toBe(1);
  },
);

const guard = (...selectors: string[]) =>
  testProject({
    'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({ tools: ${JSON.stringify(selectors)} }, () => ({ outcome: 'deny', reason: 'No.' }));`,
  });

test.each([
  ['claude', ['claude:bash', 'claude:Skill'], 'Skill'],
  ['claude', ['claude:Shell', 'claude:Skill'], 'Skill'],
  ['claude', ['claude:mcp__far*'], 'mcp__farexample__example'],
  ['codex', ['codex:bash', 'codex:update_plan'], 'update_plan'],
  ['claude', ['claude:Web*'], 'Webexample'],
  ['codex', ['codex:read*'], 'readexample'],
  ['cursor', ['cursor:Grep'], 'Grep'],
])('check on %s runs a hook for %j on a tool that can exist', async (host, selectors, tool) => {
  const { code, json } = await runCli(guard(...selectors).root, 'check', '--target', host, '--json');
  expect(json().results.filter(({ kind }) => kind === 'fixture')).toMatchObject([
    { status: 'passed', name: `${host}/${tool}` },
  ]);
  expect(code).toBe(0);
});

test.each([
  'claude:bash',
  'claude:Shell',
  'claude:webfetch',
  'claude:read*',
  'claude:web*',
  'claude:mcp__far',
])('check fails a compiled hook for %s, which can match no tool', async (selector) => {
  const { code, json } = await runCli(guard(selector).root, 'check', '--target', 'claude', '--json');
  expect(json().results.filter(({ kind }) => kind === 'fixture')).toMatchObject([
    { status: 'failed', diagnostics: [{ code: 'AB4312' }] },
  ]);
  expect(code).toBe(1);
});

test.each([
  ['claude:mcp__far__.*', 'mcp__far__add', 'block'],
  ['claude:mcp__far__.*', 'mcp__near__add', 'does not fire'],
  ['cursor:MCP:.*', 'MCP:add', 'block'],
  ['cursor:MCP:far.*', 'MCP:far.add', 'block'],
  ['cursor:MCP:far.*', 'MCP:farther', 'does not fire'],
])('a guard of %s, for %s: %s', async (selector, tool_name, verdict) => {
  const [host] = selector.split(':');
  const words = ['--host', host, '--input', JSON.stringify({ tool_name, tool_input: {} })];
  const { stdout } = await runCli(guard(selector).root, 'invoke', 'event:tool/before', ...words);
  expect(stdout).toContain(`${host}: ${verdict}`);
});

test('a compiled hook runs on an envelope that names no tool', async () => {
  const words = ['invoke', 'event:tool/before', '--host', 'claude', '--input', '{"tool_input":{}}'];
  expect(await runCli(guard('shell').root, ...words)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('claude: block'),
  });
});
