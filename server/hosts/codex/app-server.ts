import { on, once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { packageVersion } from '../../base/files/package.ts';

const timeoutMs = 30_000;

/** Has the app-server of this home copy the plugin again and refresh its threads. False when none is running. */
export async function refreshAppServer(home: string, source: string, pluginName: string): Promise<boolean> {
  const path = join(home, 'app-server-control', 'app-server-control.sock');
  // A `ws+unix:` address cannot hold every path.
  const socket = new WebSocket('ws://localhost/', {
    createConnection: () => connect(path),
    perMessageDeflate: false,
    handshakeTimeout: 5000,
  });
  socket.on('error', () => {});
  try {
    await once(socket, 'open');
  } catch {
    return false;
  }
  const signal = AbortSignal.timeout(timeoutMs);
  async function call(method: string, params: object): Promise<void> {
    socket.send(JSON.stringify({ id: method, method, params }));
    for await (const [frame] of on(socket, 'message', { signal, close: ['close'] })) {
      const { id, error }: { id?: unknown; error?: { message: string } } = JSON.parse(String(frame));
      if (id !== method) continue;
      if (error) throw new Error(`The Codex app-server refused ${method}: ${error.message}`);
      return;
    }
    throw new Error(`The Codex app-server ended before it answered ${method}.`);
  }
  try {
    await call('initialize', { clientInfo: { name: 'agent-bundle', version: packageVersion } });
    socket.send(JSON.stringify({ method: 'initialized' }));
    const marketplacePath = join(source, '.agents', 'plugins', 'marketplace.json');
    await call('plugin/install', { marketplacePath, pluginName });
    return true;
  } finally {
    socket.terminate();
  }
}
