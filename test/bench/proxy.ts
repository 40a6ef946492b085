import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { cliPath, runCli } from '../support/cli.ts';
import { toolSource } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { benchEnv, measure, timed } from './measure.ts';

const callsPerSample = 20;

async function connect(args: string[]) {
  const child = spawn(process.execPath, args, { env: benchEnv, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  let id = 0;
  async function ask(method: string, params = {}) {
    child.stdin.write(
      `${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params: { ...params, _meta } })}\n`,
    );
    return JSON.parse((await lines.next()).value).result;
  }
  assert.ok((await ask('server/discover')).capabilities.tools);
  return {
    async calls() {
      for (let call = 0; call < callsPerSample; call++)
        assert.equal(
          (await ask('tools/call', { name: 'echo', arguments: { text: 'hi' } })).content[0].text,
          'hi',
        );
    },
    close() {
      child.stdin.end();
      return once(child, 'close');
    },
  };
}

export async function* proxyOverhead() {
  const handler = 'async ({ text }) => <Agent.Result><Agent.Text>{text}</Agent.Text></Agent.Result>';
  const dev = await startServerProcess({ 'src/mcp/notes/tools/echo.tsx': toolSource(handler) });
  try {
    const { root, path } = dev.project;
    await runCli(root, 'build');
    await dev.built();
    const direct = await connect([path('artifact/mcp/notes.mjs')]);
    const proxied = await connect([cliPath, 'dev', 'proxy', '--root', root, '--server', 'notes']);
    try {
      yield await measure(
        { name: 'A tool call through `dev proxy`, over a direct one', target: 0.05 },
        async () => ((await timed(proxied.calls)) - (await timed(direct.calls))) / callsPerSample,
      );
    } finally {
      await Promise.all([direct.close(), proxied.close()]);
    }
  } finally {
    await dev.close();
  }
}
