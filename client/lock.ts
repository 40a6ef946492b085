import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { DevLock, Refusal, Session } from '../generated/types.ts';
import { ClientError } from './client-error.ts';
import type { Endpoint } from './endpoint.ts';

const confirmationTimeoutMs = 10_000;
const loopbackUrl = /^http:\/\/(127\.0\.0\.1|localhost|\[::1\]):\d+\/?$/;

function notRunning(root: string, cause?: unknown): ClientError {
  const message = `No development server is running for ${root}. Start one with \`agent-bundle dev\`.`;
  return new ClientError('DEV_SERVER_NOT_RUNNING', message, { cause });
}

/** The server that the project's dev lock names, if its process is alive and listens. */
export function lockedEndpoint(root: string): Endpoint {
  try {
    const lock: DevLock = JSON.parse(readFileSync(join(root, '.agent-bundle', 'dev.lock'), 'utf8'));
    const { pid, projectRoot, url, token } = lock;
    // Signal 0 sends nothing. It throws when the process is gone, and its port may be another's by now.
    process.kill(pid, 0);
    // A lock that came with a copied folder must not lead to another project's server, or off this machine.
    if (realpathSync.native(projectRoot) !== realpathSync.native(root))
      throw new Error(`The lock is for ${projectRoot}.`);
    if (!url || !token || !loopbackUrl.test(url)) throw new Error('The lock names no loopback server.');
    return { url, token };
  } catch (cause) {
    throw notRunning(root, cause);
  }
}

/** Rejects unless the server that the lock names answers, and takes its token. */
export async function confirmRunning(
  root: string,
  getSession: (signal: AbortSignal) => Promise<{ data?: Session; error?: Refusal }>,
): Promise<void> {
  const { data, error } = await getSession(AbortSignal.timeout(confirmationTimeoutMs)).catch(
    (cause: unknown) => {
      throw notRunning(root, cause);
    },
  );
  if (!data?.instanceId) throw notRunning(root, error);
}
