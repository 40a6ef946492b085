import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { DiagnosticError, errorMessage } from '../diagnostics/diagnostic.ts';

export const loopback = '127.0.0.1';

const defaultPort = 3100;
const portsToTry = 100;
/** Node refuses a request that reaches this size. Its default would also move with NODE_OPTIONS. */
const maxHeaderSize = 16 * 1024 + 1;

export interface Listener {
  readonly server: Server;
  readonly origin: string;
}

/** Without `port`, takes 3100 or the next that is free. A port that was asked for is never swapped. */
export async function listen(port: number | undefined): Promise<Listener> {
  const lastPort = port ?? defaultPort + portsToTry;
  for (let candidate = port ?? defaultPort; ; candidate++) {
    const server = createServer({
      // The guard refuses a request without Host itself, with a diagnostic.
      requireHostHeader: false,
      maxHeaderSize,
      // The body of `dev proxy`'s request lasts as long as its host runs.
      requestTimeout: 0,
      headersTimeout: 60_000,
    });
    try {
      await once(server.listen(candidate, loopback), 'listening');
      const address = server.address();
      const bound = typeof address === 'object' && address ? address.port : candidate;
      return { server, origin: new URL(`http://${loopback}:${bound}`).origin };
    } catch (error) {
      if (candidate < lastPort) continue;
      throw new DiagnosticError('AB8000', `Port ${candidate} cannot be used (${errorMessage(error)}).`, {
        recovery:
          'Stop the program that uses it, or choose another with `--port`. Port 0 takes any free one.',
      });
    }
  }
}
