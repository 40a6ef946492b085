import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { configSource } from '../../support/build.ts';
import {
  type Files,
  repositoryRoot,
  scratchFolder,
  scratchProject,
  toolSource,
} from '../../support/project.ts';

const report = `JSON.stringify({ root: process.env.AGENT_BUNDLE_PLUGIN_ROOT, token: process.env.TOKEN, args: process.argv.slice(2), cwd: process.cwd() })`;

const factory = (sdk: string) => `import { McpServer } from '${sdk}';
export default async function create() {
  console.log('not a protocol message');
  const server = new McpServer({ name: 'own', version: '1.0.0' });
  server.registerTool('where', { annotations: { readOnlyHint: true } }, () => ({ content: [{ type: 'text', text: ${report} }] }));
  return server;
}
`;

const selfStarting = `import { fileURLToPath } from 'node:url';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
const server = new McpServer({ name: 'own', version: '1.0.0' });
server.registerTool('where', { annotations: { readOnlyHint: true } }, () => ({ content: [{ type: 'text', text: ${report} }] }));
if (process.argv[1] === fileURLToPath(import.meta.url)) await server.connect(new StdioServerTransport());
`;

const withoutSdk = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'x', version: '1' } },
    'tools/list': { tools: [{ name: 'where', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] },
    'tools/call': { content: [{ type: 'text', text: ${report} }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: 'Unknown method' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}
`;

export const stdioServers = ['generated', 'factory', 'modern', 'entry', 'external'];

/** Each kind of stdio server, with a tool `where` that says how it was started. The project is gone afterwards. */
export async function buildServers(files: Files = {}, moreServers = {}) {
  const settings = { env: { TOKEN: `t-\${NOTES_TOKEN}-\${NOTES_UNSET:-d}` } };
  const servers = {
    generated: settings,
    factory: settings,
    modern: { env: { TOKEN: 't-secret-d' } },
    entry: { ...settings, entry: './lib/my server.ts' },
    external: {
      ...settings,
      command: 'node',
      args: ['plain.mjs', `\${CLAUDE_PLUGIN_ROOT}/assets`],
      cwd: 'assets/bin',
    },
    ...moreServers,
  };
  const project = scratchProject({
    'agent-bundle.config.ts': configSource(`mcp: ${JSON.stringify({ servers })}`),
    'src/mcp/generated/tools/where.ts': toolSource(`() => ${report}`, 'annotations: { readOnlyHint: true }'),
    'src/mcp/factory.ts': factory('@modelcontextprotocol/sdk/server/mcp.js'),
    'src/mcp/modern.ts': factory('@modelcontextprotocol/server'),
    'lib/my server.ts': selfStarting,
    'assets/bin/plain.mjs': withoutSdk,
    ...files,
  });
  mkdirSync(project.path('node_modules/@modelcontextprotocol'));
  for (const name of ['sdk', 'server']) {
    const path = `node_modules/@modelcontextprotocol/${name}`;
    symlinkSync(join(repositoryRoot, path), project.path(path), 'junction');
  }
  const { artifact, diagnostics } = await buildArtifact({ root: project.root });
  if (!artifact) throw new Error(JSON.stringify(diagnostics));
  const moved = scratchFolder();
  cpSync(artifact.root, moved.root, { recursive: true });
  project.remove();
  return { ...moved, manifest: artifact.manifest };
}
