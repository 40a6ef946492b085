// An MCP server with no dependencies: one JSON-RPC message on each line of stdin and stdout.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const rulesText = readFileSync(new URL('../rules.json', import.meta.url), 'utf8');
const rules = JSON.parse(rulesText).map(({ name, pattern }) => ({ name, pattern: new RegExp(pattern) }));
const versions = ['2025-11-25', '2025-06-18'];

const tool = {
  name: 'scan',
  description: 'Lists the lines of a text that hold a credential, without repeating it.',
  inputSchema: {
    type: 'object',
    properties: { text: { type: 'string', description: 'A diff, a log or a file.' } },
    required: ['text'],
  },
  annotations: { readOnlyHint: true },
};
const resource = {
  name: 'rules',
  uri: 'secret-guard://rules',
  description: 'The kinds of credential that are looked for.',
  mimeType: 'application/json',
};
const prompt = {
  name: 'rotate',
  description: 'Plans the replacement of a credential that has leaked.',
  arguments: [{ name: 'kind', description: 'Such as "GitHub token".', required: true }],
};

const failure = (code, message) => Object.assign(new Error(message), { code });
const textOf = (text) => ({ type: 'text', text });

function scan(text) {
  if (typeof text !== 'string') return { isError: true, content: [textOf('Give `text` as a string.')] };
  const found = text
    .split('\n')
    .flatMap((line, index) =>
      rules.filter(({ pattern }) => pattern.test(line)).map(({ name }) => `Line ${index + 1}: ${name}`),
    );
  return { content: [textOf(found.join('\n') || 'No credentials found.')] };
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion: versions.includes(protocolVersion) ? protocolVersion : versions[0],
    capabilities: { tools: {}, resources: {}, prompts: {} },
    serverInfo: { name: 'secrets', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [tool] }),
  'tools/call'({ name, arguments: input }) {
    if (name !== tool.name) throw failure(-32602, `There is no tool ${name}.`);
    return scan(input?.text);
  },
  'resources/list': () => ({ resources: [resource] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'resources/read'({ uri }) {
    if (uri !== resource.uri) throw failure(-32002, `There is no resource ${uri}.`);
    return { contents: [{ uri, mimeType: resource.mimeType, text: rulesText }] };
  },
  'prompts/list': () => ({ prompts: [prompt] }),
  'prompts/get'({ name, arguments: input }) {
    if (name !== prompt.name) throw failure(-32602, `There is no prompt ${name}.`);
    if (typeof input?.kind !== 'string') throw failure(-32602, 'Give `kind` as a string.');
    const request = `Our ${input.kind} has leaked. Find where it is used, and list the steps to revoke and replace it.`;
    return { messages: [{ role: 'user', content: textOf(request) }] };
  },
};

function answer(line) {
  let id = null;
  try {
    const message = JSON.parse(line);
    if (message.id === undefined) return undefined;
    id = message.id;
    if (!Object.hasOwn(methods, message.method))
      throw failure(-32601, `There is no method ${message.method}.`);
    return { id, result: methods[message.method](message.params ?? {}) };
  } catch ({ code = id === null ? -32700 : -32603, message }) {
    return { id, error: { code, message } };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = line.trim() && answer(line);
  if (reply) console.log(JSON.stringify({ jsonrpc: '2.0', ...reply }));
}
