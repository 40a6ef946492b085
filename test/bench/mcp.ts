import assert from 'node:assert';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { cliPath } from '../support/cli.ts';
import { projectWithTools } from './dev-server.ts';
import { benchEnv, measure } from './measure.ts';

/** The time from spawn to the list of tools, for a client that waits for each answer as hosts do. */
async function spawnToList(entry: string, count: number) {
  const start = performance.now();
  const server = spawn(process.execPath, [entry], { env: benchEnv, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'bench', version: '1.0.0' };
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo },
  });
  await lines.next();
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/list' });
  const { value } = await lines.next();
  const elapsed = performance.now() - start;
  server.stdin.end();
  await once(server, 'close');
  assert.equal(JSON.parse(value).result.tools.length, count);
  return elapsed;
}

export async function* mcpStart() {
  for (const { count, target } of [
    { count: 10, target: 4 },
    { count: 1000, target: 5 },
  ]) {
    const project = projectWithTools(count);
    try {
      execFileSync(process.execPath, [cliPath, 'build'], { cwd: project.root, env: benchEnv });
      const name = `MCP server, spawn to \`tools/list\`, ${count.toLocaleString('en')} tools`;
      yield await measure({ name, target }, () => spawnToList(project.path('artifact/mcp/notes.mjs'), count));
    } finally {
      project.remove();
    }
  }
}
