import type { Files } from '../../support/project.ts';

export const claudeRoot = `\${CLAUDE_PLUGIN_ROOT}`;

/** A server with no library. `before` runs first, and may change `tools` or `answers`. */
export const serverSource = (before = '') => `import { createInterface } from 'node:readline';
const object = { type: 'object', properties: { text: { type: 'string' } } };
const tools = [
  { name: 'echo', inputSchema: object, annotations: { readOnlyHint: true } },
  { name: 'wait', inputSchema: object },
  { name: '../fail', inputSchema: object },
];
const send = (frame) => process.stdout.write(JSON.stringify({ jsonrpc: '2.0', ...frame }) + '\\n');
const capabilities = { tools: {}, resources: {}, prompts: {} };
const answers = {
  initialize: () => ({ protocolVersion: '2025-06-18', capabilities, serverInfo: { name: 's', version: '1' } }),
  'tools/list': ({ cursor = '0' }) => ({ tools: [tools[cursor]], nextCursor: tools[+cursor + 1] && String(+cursor + 1) }),
  'resources/list': () => ({ resources: [{ name: 'about', uri: 'notes://about' }] }),
  'resources/templates/list': () => ({ resourceTemplates: [{ name: 'note', uriTemplate: 'notes://note/{id}' }] }),
  'prompts/list': () => ({ prompts: [{ name: 'greet', arguments: [{ name: 'who', required: true }] }] }),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'read ' + uri }] }),
  'prompts/get': (params) => ({ messages: [{ role: 'user', content: { type: 'text', text: 'hi ' + params.arguments.who } }] }),
  'tools/call'({ name, arguments: input, _meta }) {
    send({ method: 'notifications/progress', params: { progressToken: _meta?.progressToken, progress: 1, total: 2 } });
    if (name === 'wait') return undefined;
    return { content: [{ type: 'text', text: 'said ' + input.text }], isError: name !== 'echo' };
  },
};
let unknown = (id) => send({ id, error: { code: -32601, message: 'No such method' } });
${before}
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params = {} } = JSON.parse(line);
  if (id === undefined) return;
  if (!answers[method]) return unknown(id);
  const result = answers[method](params);
  if (result) send({ id, result });
});
`;

/** A Claude Code plugin with one server for each source, and `more` entries beside them. */
export function pluginFiles(sources: Record<string, string>, more: object = {}): Files {
  const names = Object.keys(sources);
  const started = names.map((name) => [name, { command: 'node', args: [`${claudeRoot}/${name}.mjs`] }]);
  return {
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'plain', version: '1.0.0' }),
    '.mcp.json': JSON.stringify({ mcpServers: { ...Object.fromEntries(started), ...more } }, null, 2),
    ...Object.fromEntries(names.map((name) => [`${name}.mjs`, sources[name] ?? ''])),
  };
}
