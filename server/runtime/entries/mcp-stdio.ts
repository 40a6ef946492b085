import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { type Catalog, createServer } from '../mcp/server.ts';
import { stdioTransport } from '../mcp/transport.ts';
import { reserveStdout } from '../reserve-stdout.ts';
import type { McpWorker } from '../worker-contract.ts';

const { dirname } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');

/** Serves MCP on stdin and stdout, to clients that open with `server/discover` or with `initialize`. */
export function serveMcp(worker: McpWorker, catalogUrl: URL): void {
  const catalog: Catalog = JSON.parse(process.getBuiltinModule('node:fs').readFileSync(catalogUrl, 'utf8'));
  // Not every host can set this.
  process.env.AGENT_BUNDLE_PLUGIN_ROOT ??= dirname(dirname(fileURLToPath(catalogUrl)));
  const stdout = reserveStdout();
  // Each message that waits for a full pipe listens for `drain`.
  stdout.setMaxListeners(0);

  // One route's stray error must not end the other routes' calls. Unhandled rejections arrive here too.
  process.on('uncaughtException', (error) => console.error(error));
  process.stderr.on('error', () => {});

  const transport = stdioTransport(stdout);
  serveStdio(({ era }) => createServer(worker, catalog, era), {
    transport,
    onerror: (error) => console.error(error.message),
  });

  // A route's timer or socket would keep the process alive after its client has gone.
  const { onclose } = transport;
  transport.onclose = () => {
    onclose?.();
    setImmediate(() => stdout.write('', () => process.exit()));
  };
}
