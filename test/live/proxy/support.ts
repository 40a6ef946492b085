import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { cliPath } from '../../support/cli.ts';
import { toolSource } from '../../support/project.ts';

/** Answers with its version, after the file named by `text`, if any, has appeared. */
export const versionTool = (version: string) =>
  `import { existsSync, writeFileSync } from 'node:fs';\n${toolSource(`async ({ text }) => {
  if (text) writeFileSync(text + '.waiting', '');
  while (text && !existsSync(text)) await new Promise((resolve) => setTimeout(resolve, 10));
  return <Agent.Result><Agent.Text>${version}</Agent.Text></Agent.Result>;
}`)}`;

/** A server with no SDK, which knows only `initialize`, prints a banner and ignores the end of its input. */
export const plainServer = `import { createInterface } from 'node:readline';
const send = (frame) => process.stdout.write(JSON.stringify({ jsonrpc: '2.0', ...frame }) + '\\r\\n');
const say = (id, value) => send({ id, result: { content: [{ type: 'text', text: JSON.stringify(value) }] } });
const seen = { pid: process.pid, cwd: process.cwd(), project: process.env.CLAUDE_PROJECT_DIR, cancelled: 0 };
const asked = [];
console.log('Listening');
setInterval(() => {}, 1000);
createInterface(process.stdin).on('line', (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (!method) return say(asked[id], result);
  if (method === 'notifications/cancelled') seen.cancelled += 1;
  if (id === undefined) return;
  if (method === 'initialize') {
    seen.client = params.clientInfo.name;
    const capabilities = { tools: {}, logging: {} };
    return send({ id, result: { protocolVersion: params.protocolVersion, capabilities, serverInfo: { name: 'plain', version: '1' } } });
  }
  if (method === 'logging/setLevel') return (seen.level = params.level), send({ id, result: {} });
  if (method !== 'tools/call') return send({ id, error: { code: -32601, message: 'Unknown' } });
  if (params.name === 'seen') say(id, { ...seen, meta: params._meta });
  if (params.name === 'crash') process.exit(3);
  if (params.name === 'ask') send({ id: asked.push(id) - 1, ...params.arguments });
  if (params.name === 'hang') {
    console.error(params.arguments.text);
    send({ method: 'notifications/message', params: { level: 'info', data: params.arguments.text } });
    send({ method: 'notifications/progress', params: { progressToken: params._meta.progressToken, progress: 1, message: params.arguments.text } });
  }
});
`;

export interface Way {
  sdk: '1.x' | '2.x';
  over: 'stdio' | 'http';
}

/** A connected client that records the methods it is notified of. The 2.x client opens with `server/discover`. */
export async function connect(
  { sdk, over }: Way,
  dev: { project: { root: string }; url?: string; token?: string },
  { server = 'notes', target = 'claude', env = {}, capabilities = {} } = {},
) {
  const info = { name: 'claude-code', version: '1.0.0' };
  const isOld = sdk === '1.x';
  const client = isOld
    ? new OldClient(info, { capabilities })
    : new Client(info, { capabilities, versionNegotiation: { mode: 'auto' } });
  const args = [cliPath, 'dev', 'proxy', '--root', dev.project.root, '--server', server, '--target', target];
  const transport =
    over === 'stdio'
      ? new (isOld ? OldStdio : StdioClientTransport)({
          command: process.execPath,
          args,
          env,
          stderr: 'ignore',
        })
      : new (isOld ? OldHttp : StreamableHTTPClientTransport)(
          new URL(`${dev.url}/mcp/host/${server}?target=${target}`),
          { requestInit: { headers: { authorization: `Bearer ${dev.token}` } } },
        );
  const heard = [];
  client.fallbackNotificationHandler = async ({ method }) => void heard.push(method);
  onTestFinished(() => client.close());
  await client.connect(transport);
  async function call(name: string, input = {}, { _meta, ...options } = {}) {
    const params = { name, arguments: input, _meta };
    const { content } = await (isOld
      ? client.callTool(params, undefined, options)
      : client.callTool(params, options));
    return content[0].text;
  }
  return { client, heard, call };
}
