import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A free port that stays free while a server restarts. Another test could be given one that the system chose,
 * so this is below the system's range, and each worker has its own.
 */
export async function steadyPort(): Promise<number> {
  for (let port = 21_000 + 100 * Number(process.env.VITEST_POOL_ID); ; port++) {
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
    } catch (error) {
      if (error.code === 'EADDRINUSE') continue;
      throw error;
    }
    await once(server.close(), 'close');
    return port;
  }
}
