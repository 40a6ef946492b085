import { scratchFolder } from '../support/project.ts';

/** Gives the answer that $ANSWERS holds for this event and, in a tool event, for the row that the call names. */
const hook = `import { appendFileSync, readFileSync, writeSync } from 'node:fs';
const envelope = JSON.parse(readFileSync(0, 'utf8'));
const call = JSON.stringify(envelope.tool_input);
const answer = JSON.parse(process.env.ANSWERS).find(
  ({ id, nativeEvent }) => nativeEvent === envelope.hook_event_name && (!call || call.includes(id)),
);
if (answer) appendFileSync(process.env.FIRED, JSON.stringify({ id: answer.id, envelope }) + '\\n');
if (answer && !envelope.stop_hook_active) {
  writeSync(1, answer.stdout);
  writeSync(2, answer.stderr);
  process.exitCode = answer.exitCode;
  if (answer.timedOut) setTimeout(() => {}, 30_000);
}
`;

const server = `import { createInterface } from 'node:readline';
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'probe', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'echo', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] }),
  'tools/call': (call) => ({ content: [{ type: 'text', text: 'ran-' + call.arguments.id }] }),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: method } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
`;

const root = '\u0024{CLAUDE_PLUGIN_ROOT}';
const events = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PostToolUseFailure',
  'Stop',
];

/** A plugin written without the compiler, for both hosts: one hook on every event, and one MCP tool. */
export function probePlugin() {
  const plugin = scratchFolder();
  const identity = { name: 'probe', version: '1.0.0' };
  const hooks = [{ type: 'command', command: `node "${root}/hook.mjs"`, timeout: 4 }];
  const documents = {
    '.claude-plugin/plugin.json': identity,
    '.claude-plugin/marketplace.json': {
      name: 'probes',
      owner: { name: 'probes' },
      plugins: [{ name: 'probe', source: './' }],
    },
    '.mcp.json': { mcpServers: { probe: { command: 'node', args: [`${root}/server.mjs`] } } },
    '.codex-plugin/plugin.json': { ...identity, mcpServers: './.codex-plugin/mcp.json' },
    '.codex-plugin/mcp.json': { mcpServers: { probe: { command: 'node', args: ['server.mjs'], cwd: '.' } } },
    '.agents/plugins/marketplace.json': {
      name: 'probes',
      plugins: [{ name: 'probe', source: { source: 'local', path: './' } }],
    },
    'hooks/hooks.json': { hooks: Object.fromEntries(events.map((event) => [event, [{ hooks }]])) },
  };
  plugin.write({ 'hook.mjs': hook, 'server.mjs': server });
  for (const [path, document] of Object.entries(documents))
    plugin.write({ [path]: JSON.stringify(document) });
  return plugin;
}
