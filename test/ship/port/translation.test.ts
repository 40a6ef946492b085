import { expect, test } from 'vitest';
import type { Host } from '../../../generated/types.ts';
import { readJson } from '../../support/build.ts';
import { hooksFile, kit, pluginFolder, port, root } from './plugin.ts';

const start = { command: `sh "${root}/check.sh"` };
const refuses = 'echo No. >&2; exit 2';

async function portHook(to: Host, event: string, handler: object, matcher?: string, script = 'true') {
  const plugin = pluginFolder({
    ...kit,
    'hooks/hooks.json': hooksFile(event, handler, matcher),
    'check.sh': script,
    'checks/index.js': 'input.new_string',
  });
  const refused = await port(plugin.root, { to });
  const { diagnostics } = refused.written ? refused : await port(plugin.root, { to, allowLostGuards: true });
  const [nativeEvent, [entry] = []] =
    Object.entries(readJson(plugin.path(`.${to}-plugin/hooks.json`)).hooks)[0] ?? [];
  const found = diagnostics.find(({ sourcePath }) => sourcePath === 'hooks/hooks.json');
  return { wasRefused: !refused.written, nativeEvent, ...entry, ...entry?.hooks?.[0], found };
}

test.for([
  ['codex', 'Bash', 'Bash'],
  ['codex', 'Edit, Write, MultiEdit', 'Write|Edit'],
  ['codex', 'Task', 'spawn_agent|collaborationspawn_agent'],
  ['codex', '.*', undefined],
  ['codex', '^(Bash|mcp__plugin_kit_my-notes__.*)$', '^(Bash)$|^mcp__my_notes__.*$'],
  ['codex', 'mcp__git-hub__(push|merge-all)', '^mcp__git_hub__(push|merge_all).*$'],
  ['codex', 'mcp__.*', '^mcp__.*__.*$'],
  ['cursor', 'Bash|Read', '^(Shell|Read)$'],
  ['cursor', 'mcp__plugin_kit_plain__where', '^MCP:where$'],
  ['cursor', 'mcp__.*', '^MCP:.*$'],
] as const)('for %s, the matcher %s becomes %s', async ([to, matcher, expected]) => {
  const hook = await portHook(to, 'PostToolUse', start, matcher);
  expect([hook.matcher, hook.found]).toEqual([expected, undefined]);
});

const json = (output: object) =>
  `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...output } })}'`;
const denies = json({ permissionDecision: 'deny', permissionDecisionReason: 'No.' });

test.for([
  ['codex', 'Write', start, `jq .tool_input.file_path; ${refuses}`, 'reads `file_path`'],
  ['codex', '*', start, `[ "$tool" = "Edit" ] && ${refuses}`, 'looks for `Edit`'],
  ['codex', '*', start, `const { file_path: path } = input; ${refuses}`, 'reads `file_path`'],
  ['codex', '*', start, `[ $tool = Write ] && ${refuses}`, 'looks for `Write`'],
  ['codex', 'Write', start, `jq -f rules && ${refuses}`, 'does not know `apply_patch`'],
  ['codex', '*', start, 'exec npx some-guard', 'Its code is not in the plugin'],
  ['codex', '*', start, "import { decide } from 'some-guard';", 'Its code is not in the plugin'],
  ['codex', '*', start, `require('./checks'); ${refuses}`, 'reads `new_string`'],
  ['codex', 'Read', start, 'decide', 'is not carried'],
  ['codex', 'mcp__.*', start, `grep mcp__git-hub__push && ${refuses}`, 'looks for `mcp__git-hub__push`'],
  [
    'codex',
    'mcp__.*',
    start,
    `grep mcp__plugin_kit_plain__ && ${refuses}`,
    'looks for `mcp__plugin_kit_plain__`',
  ],
  ['codex', 'Bash', start, 'process.exit(ok ? 0 : 2)', 'nothing on stderr'],
  ['codex', 'Bash', start, 'REFUSED = 2\nsys.exit(REFUSED)', 'nothing on stderr'],
  ['codex', 'Bash', start, 'jq || { echo Install jq. >&2; exit 1; }\necho No.; exit 2', 'nothing on stderr'],
  ['codex', 'Bash', start, denies.replace('{', '{"suppressOutput":true,'), 'beside `suppressOutput`'],
  ['codex', 'Bash', start, denies.replace('{', '{"rule":1,'), 'an object of `rule`'],
  ['codex', 'Bash|Read', start, refuses, 'no hook for Read'],
  ['codex', 'Read', start, refuses, 'is not carried'],
  ['codex', 'Bash', start, json({ permissionDecision: 'ask', permissionDecisionReason: 'Sure?' }), '`ask`'],
  ['codex', 'Bash', start, json({ permissionDecision: 'deny' }), '`deny` without a reason'],
  ['codex', 'Bash', start, 'exit 2', 'nothing on stderr'],
  ['codex', 'Bash', { ...start, if: 'Bash(git push *)' }, refuses, 'has no `if`'],
  ['codex', 'Bash', { type: 'prompt', prompt: 'Is it safe?' }, '', 'its type is "prompt"'],
  ['codex', 'Write', { command: 'npx some-guard' }, '', 'Its code is not in the plugin'],
  [
    'codex',
    'Bash',
    start,
    `[ -n "$CLAUDE_PLUGIN_OPTION_REGION" ] && ${refuses}`,
    'must set CLAUDE_PLUGIN_OPTION_REGION',
  ],
  ['codex', 'mcp__plugin_other_db__drop', start, refuses, 'is not carried'],
  ['cursor', 'Bash', start, denies, '`deny`, which Cursor does not heed'],
  ['cursor', 'mcp__db__.*', start, refuses, 'is not carried'],
  ['cursor', 'Bash', { ...start, onFailure: 'block' }, refuses, 'blocks nothing when it fails'],
] as const)(
  'a guard that %s would weaken stops the port: %s %j %s',
  async ([to, matcher, handler, script, why]) => {
    const { wasRefused, found } = await portHook(to, 'PreToolUse', handler, matcher, script);
    expect(wasRefused).toBe(true);
    expect(found).toMatchObject({
      code: 'AB5603',
      severity: 'warning',
      message: expect.stringContaining(why),
    });
  },
);

test.for([
  ['codex', denies],
  ['codex', refuses],
  ['codex', denies.replace('{', '{"suppressOutput":false,')],
  ['codex', `grep mcp__db__drop && ${refuses}`],
  ['codex', '# Never exit 2 here.\necho checked >> log'],
  ['codex', 'say() { echo "$1" >&2; }\nok && exit 0\nsay No.; exit 2'],
  ['cursor', refuses],
] as const)('a guard that works in %s is carried without a word: %s', async ([to, script]) => {
  expect(await portHook(to, 'PreToolUse', start, 'Bash', script)).toMatchObject({
    wasRefused: false,
    found: undefined,
  });
});

test("events, variables and settings get the other host's names", async () => {
  expect(await portHook('cursor', 'UserPromptSubmit', start, undefined, `cat ${root}/notes`)).toMatchObject({
    nativeEvent: 'beforeSubmitPrompt',
    command: `export CLAUDE_PLUGIN_ROOT="\${CURSOR_PLUGIN_ROOT}"; sh "\${CURSOR_PLUGIN_ROOT}/check.sh"`,
    found: { code: 'AB5602', message: expect.stringContaining('plain text as context') },
  });
  const handler = { command: 'log', args: [`\${user_config.region}`], timeout: 1.5, onFailure: 'block' };
  expect(await portHook('codex', 'Stop', handler)).toMatchObject({
    command: `log "\${CLAUDE_PLUGIN_OPTION_REGION}"`,
    timeout: 2,
    onFailure: 'block',
  });
  expect(await portHook('codex', 'PostToolUseFailure', start)).toMatchObject({
    nativeEvent: undefined,
    found: { code: 'AB5601' },
  });
  expect((await portHook('cursor', 'Stop', { command: `rm -r "$CLAUDE_PLUGIN_DATA/old"` })).found.code).toBe(
    'AB5601',
  );
});

async function portServer(to: Host, entry: object) {
  const plugin = pluginFolder({
    ...kit,
    'hooks/hooks.json': '{"hooks":{}}',
    '.mcp.json': JSON.stringify({ db: entry }),
  });
  const { diagnostics } = await port(plugin.root, { to });
  const { message } = diagnostics.find(({ sourcePath }) => sourcePath === '.mcp.json') ?? {};
  return { entry: readJson(plugin.path(`.${to}-plugin/mcp.json`)).mcpServers.db, message };
}

const remote = {
  type: 'http',
  url: 'https://example.com',
  headers: { Authorization: `Bearer \${DB_TOKEN}` },
};

test.for([
  ['codex', { command: 'npx', args: ['db'], cwd: 'ignored' }, { command: 'npx', args: ['db'] }],
  [
    'codex',
    { command: `${root}/db`, env: { KEY: `\${KEY}`, MODE: 'a' } },
    { command: './db', args: [], cwd: '.', env: { MODE: 'a' }, env_vars: ['KEY'] },
  ],
  [
    'codex',
    { command: 'db', args: [`\${CLAUDE_PROJECT_DIR}/x`] },
    { command: 'sh', args: ['-c', 'exec env db "$PWD"/x'] },
  ],
  [
    'codex',
    { command: 'sh', args: ['-c', 'node -p process.env.DB_HOST "$DB_KEY" "$HOME"'] },
    {
      command: 'sh',
      args: ['-c', 'node -p process.env.DB_HOST "$DB_KEY" "$HOME"'],
      env_vars: ['DB_HOST', 'DB_KEY'],
    },
  ],
  ['codex', remote, { url: remote.url, bearer_token_env_var: 'DB_TOKEN' }],
  ['cursor', remote, { url: remote.url, headers: { Authorization: `Bearer \${env:DB_TOKEN}` } }],
  [
    'cursor',
    { command: `${root}/db`, args: [`\${KEY}`] },
    { command: `\${CURSOR_PLUGIN_ROOT}/db`, args: [`\${env:KEY}`] },
  ],
] as const)('for %s, the server %j is spelt anew', async ([to, written, expected]) => {
  expect((await portServer(to, written)).entry).toEqual(expected);
});

test.for([
  [{ ...remote, type: 'sse' }, 'is not carried. Codex has no SSE'],
  [{ command: 'db', args: [`\${CLAUDE_PLUGIN_DATA}`] }, 'is not carried. Codex gives a server no folder'],
  [{ command: `${root}/db`, args: [`\${CLAUDE_PROJECT_DIR}`] }, 'never both'],
  [{ ...remote, headersHelper: 'sign' }, '`headersHelper` is left out'],
  [
    { command: 'db', args: [`\${user_config.region}`] },
    `\${user_config.region}, so it is read from CLAUDE_PLUGIN_OPTION_REGION`,
  ],
] as const)('what Codex loses of the server %j is said', async ([written, expected]) => {
  expect((await portServer('codex', written)).message).toContain(expected);
});

test('a plugin for Codex is ported to Cursor', async () => {
  const plugin = pluginFolder({
    '.codex-plugin/plugin.json': '{"name":"My_Kit"}',
    'hooks/hooks.json': hooksFile('PostToolUse', { command: `\${PLUGIN_ROOT}/log` }, 'apply_patch'),
    '.mcp.json': JSON.stringify({ db: { command: 'node', args: ['./db.js'], cwd: '.', env_vars: ['KEY'] } }),
  });
  expect(await port(plugin.root, { to: 'cursor' })).toMatchObject({ from: 'codex', name: 'my-kit' });
  expect(readJson(plugin.path('.cursor-plugin/hooks.json')).hooks.postToolUse).toMatchObject([
    { command: `\${CURSOR_PLUGIN_ROOT}/log`, matcher: '^(Write|Delete)$' },
  ]);
  expect(readJson(plugin.path('.cursor-plugin/mcp.json')).mcpServers.db).toMatchObject({
    cwd: `\${CURSOR_PLUGIN_ROOT}`,
    env: { KEY: `\${env:KEY}` },
  });
});
