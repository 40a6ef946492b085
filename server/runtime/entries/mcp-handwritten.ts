import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stdioTransport } from '../mcp/transport.ts';
import { reserveStdout } from '../reserve-stdout.ts';

interface Handwritten {
  readonly root: URL;
  readonly module: URL;
  /** Otherwise the module may start a server by itself, and so must find stdout as it is. */
  readonly isFactory: boolean;
}

/** Runs an author's own server. A default-exported function makes it; its SDK may be of any version. */
export async function serveHandwritten({ root, module, isFactory }: Handwritten): Promise<void> {
  process.env.AGENT_BUNDLE_PLUGIN_ROOT = resolve(fileURLToPath(root));
  // A module may check that it is the program before it starts.
  process.argv[1] = fileURLToPath(module);
  const reserved = isFactory ? reserveStdout() : undefined;
  const { default: factory } = await import(module.href);
  if (typeof factory !== 'function' && !isFactory) return;

  const stdout = reserved ?? reserveStdout();
  const server = typeof factory === 'function' ? await factory() : undefined;
  if (typeof server?.connect !== 'function') {
    throw new TypeError(`${process.argv[1]} must default-export a function that returns an MCP server.`);
  }
  await server.connect(stdioTransport(stdout));
  // The server's timers and sockets would keep the process alive after its client has gone.
  process.stdin.once('end', () => setImmediate(() => stdout.write('', () => process.exit())));
}
