import { expect, test } from 'vitest';
import { compile, configSource } from '../../support/build.ts';
import { eventSource } from './support.ts';

const quiet = (call: string, config = '') => eventSource(call, '() => {}', config);
const config = (rest: string) => ({ 'agent-bundle.config.ts': configSource(rest) });

test('selectors, targets and timeouts reach the manifest, with a reason for each drop', async () => {
  const { diagnostics, plugin } = await compile({
    ...config(
      "hooks: { afterTool: ['./src/events/log.ts', { handler: 'src/events/log.ts', tools: ['cursor:Grep'], timeout: 7 }] }",
    ),
    'src/events/log.ts': 'export default () => {};',
    'src/events/_shared.ts': '',
    'src/events/Tool/Before.ts': quiet('tool.before', "tools: ['shell', 'file.write'], timeoutMs: 1500"),
    'src/events/permission/request.ts': quiet('permission.request', "tools: ['mcp', 'claude:Skill']"),
    'src/events/stop.ts': quiet('stop', "targets: ['codex']"),
  });
  expect(diagnostics).toEqual([]);
  const rows = plugin.manifest.executables.hooks.map(({ id, matcher, timeoutSeconds }) => [
    id,
    [matcher, timeoutSeconds].join(' ').trim(),
  ]);
  expect(Object.fromEntries(rows)).toEqual({
    'event:tool/before@claude': 'Bash|PowerShell|Monitor|Write|Edit|NotebookEdit 2',
    'event:tool/before@codex': 'Bash|Write|Edit|apply_patch 2',
    'event:tool/before@cursor': '^(Shell|Write|Delete)$ 2',
    'event:permission/request@claude':
      '^(mcp__.*|ListMcpResourcesTool|ReadMcpResourceTool|ReadMcpResourceDirTool|Skill)$',
    'event:permission/request@codex':
      '^(mcp__.*|list_mcp_resources|list_mcp_resource_templates|read_mcp_resource)$',
    'event:stop@codex': '',
    'hook:afterTool/log@claude': '',
    'hook:afterTool/log@codex': '',
    'hook:afterTool/log@cursor': '',
    'hook:afterTool/log.2@cursor': '^(Grep)$ 7',
  });
  expect(plugin.manifest.drops).toHaveLength(5);
  expect(plugin.manifest.drops).toContainEqual({
    leaf: 'event:permission/request',
    host: 'cursor',
    reason: 'This host has no permission/request event.',
  });
});

test('each mistake is reported at its file', async () => {
  const { diagnostics, plugin } = await compile({
    ...config("targets: ['codex', 'portable'], hooks: { stop: ['missing.ts', '../out.ts', 'src/value.ts'] }"),
    'src/value.ts': 'export default 1;',
    'src/events/tool/befor.ts': '',
    'src/events/tool/after.view.tsx': '',
    'src/events/tool/before.ts': quiet('tool.before', "tools: ['file.read']"),
    'src/events/session/end.ts': quiet('session.end', "tools: ['shell']"),
    'src/events/session/start.ts': quiet('stop'),
    'src/events/agent/stop.ts': quiet('agent.stop', 'timeout: 1'),
    'src/events/workspace/open.ts': quiet('workspace.open'),
    'src/events/stop.ts': quiet('stop'),
    'src/events/stop.tsx': quiet('stop'),
  });
  expect(plugin).toBeUndefined();
  expect(diagnostics.map(({ code, sourcePath }) => `${code} ${sourcePath}`).sort()).toEqual([
    'AB4101 src/events/stop.tsx',
    'AB4103 src/events/session/start.ts',
    'AB4105 src/events/agent/stop.ts',
    'AB4300 src/events/tool/after.view.tsx',
    'AB4300 src/events/tool/befor.ts',
    'AB4301 src/events/session/end.ts',
    'AB4301 src/events/tool/before.ts',
    'AB4302 agent-bundle.config.ts',
    'AB4303 agent-bundle.config.ts',
    'AB4303 agent-bundle.config.ts',
    'AB4303 src/value.ts',
    'AB4304 src/events/workspace/open.ts',
  ]);
});

test.each([
  ['stop', "onError: 'deny'", 'AB4305'],
  ['tool.before', "tools: ['codex:exec_command']", 'AB4301'],
  ['tool.before', "tools: ['codex:write_stdin']", 'AB4301'],
])('%s with %s would guard nothing, and does not build', async (call, settings, code) => {
  const { diagnostics } = await compile({
    [`src/events/${call.replace('.', '/')}.ts`]: quiet(call, settings),
  });
  expect(diagnostics).toMatchObject([{ code, line: 3 }]);
});

test("a host is told each hook's real time limit, and to refuse when a guard gives no answer", async () => {
  const { json } = await compile({
    ...config("hooks: { beforeTool: { handler: 'src/log.ts', onError: 'continue' } }"),
    'src/log.ts': 'export default () => {};',
    'src/events/tool/before.ts': quiet('tool.before', 'timeoutMs: 1500'),
    'src/events/prompt/submit.ts': quiet('prompt.submit'),
    'src/events/session/end.ts': quiet('session.end', 'timeoutMs: 10000'),
  });
  const settings = (path: string, event: string) =>
    json(path).hooks[event].map(({ hooks: [{ timeout, onFailure }] }) => [timeout, onFailure]);
  for (const path of ['hooks/hooks.json', '.codex-plugin/hooks.json']) {
    expect(settings(path, 'PreToolUse')).toEqual([
      [4, 'block'],
      [60, undefined],
    ]);
    expect(settings(path, 'UserPromptSubmit')).toEqual([[60, undefined]]);
  }
  expect(settings('.codex-plugin/hooks.json', 'SessionEnd')).toEqual([[3, undefined]]);
});

test('a wrong setting of a configured hook is named', async () => {
  const { diagnostics } = await compile(config("hooks: { stop: { handler: 'a.ts', timeout: '5' } }"));
  expect(diagnostics.map(({ code, message }) => `${code} ${message}`)).toEqual([
    expect.stringMatching(/^AB4002 .*timeout/),
  ]);
});
