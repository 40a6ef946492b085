import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { scratchFolder } from '../../support/project.ts';
import { installedPath } from '../../support/tools.ts';
import { type Sample, timed } from '../measure.ts';
import { bodyOf, pollFor } from './web-tool.ts';

const endpoint = 'http://127.0.0.1:4300/mcp';

const answering = (name: string, answer: string) => `import { z } from 'zod';
export default (server) =>
  server.tool({ name: '${name}', inputSchema: z.object({ text: z.string().default('') }) }, async ({ text }) => ({
    content: [{ type: 'text', text }],
    structuredContent: { answer: '${answer}' },
  }));
`;

const call = () =>
  bodyOf(
    endpoint,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    },
    JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 't0', arguments: {} } }),
  );

/** An mcp-use project with the same tools as ours, each in a file of its own. */
export function mcpUseWithTools(count: number) {
  const project = scratchFolder();
  const names = Array.from({ length: count }, (_, n) => `t${n}`);
  project.write({
    'package.json': JSON.stringify({ name: 'notes', version: '1.2.3', type: 'module' }),
    'index.ts': `import { MCPServer } from 'mcp-use';
${names.map((name) => `import ${name} from './tools/${name}.ts';`).join('\n')}
const server = new MCPServer({ name: 'notes', version: '1.2.3' });
for (const add of [${names}]) add(server);
export default server;
`,
    ...Object.fromEntries(names.map((name) => [`tools/${name}.ts`, answering(name, 'first')])),
  });
  // One link for each package, so that what it caches in node_modules goes with the project.
  mkdirSync(project.path('node_modules'));
  for (const name of readdirSync(installedPath('mcp-use', '')))
    symlinkSync(installedPath('mcp-use', name), project.path(`node_modules/${name}`));
  const saveToResult: Sample = (run) =>
    timed(() => {
      project.write({ 'tools/t0.ts': answering('t0', `edit ${run}`) });
      return pollFor(`"edit ${run}"`, call);
    });
  return {
    web: {
      args: [
        installedPath('mcp-use', 'mcp-use/dist/bin.js'),
        ...'dev --no-open --host 127.0.0.1 --port 4300'.split(' '),
      ],
      cwd: project.root,
      env: { MCP_USE_ANONYMIZED_TELEMETRY: 'false', DO_NOT_TRACK: '1' },
      page: `${endpoint}/inspector`,
    },
    firstResult: () => pollFor('"first"', call),
    saveToResult,
    remove: project.remove,
  };
}
