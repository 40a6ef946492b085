import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { nodeFetch } from '../../client/node-http.ts';

/** A loopback TCP relay in front of a server, whose connections a test can cut. */
export async function startRelay(serverUrl: string) {
  const { host, hostname, port } = new URL(serverUrl);
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  return {
    cut,
    mend() {
      isCut = false;
    },
    close() {
      cut();
      relay.close();
    },
    /** Sends a GET through the relay, under the server's own Host. */
    fetch({ url, headers, signal }: Request) {
      const address = Object.assign(new URL(url), { port: relay.address().port });
      return nodeFetch(new Request(address, { headers: [...headers, ['host', host]], signal }));
    },
  };
}
