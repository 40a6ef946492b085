import type { Refusal, Session } from '../generated/types.ts';
import { readDevLock } from '../server/base/store/dev-lock.ts';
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
  const { lock: { url, token } = {}, newer } = readDevLock(root);
  if (newer) {
    const message = `A newer agent-bundle is serving ${root}: ${newer} Update this one, or stop that server.`;
    throw new ClientError('DEV_SERVER_NOT_RUNNING', message);
  }
  // The token must not leave this machine.
  if (!url || !token || !loopbackUrl.test(url)) throw notRunning(root);
  return { url, token };
}

/** Rejects unless the server that the lock names answers, and takes its token. */
export async function confirmRunning(
  root: string,
  getSession: (signal: AbortSignal) => Promise<{ data?: Session; error?: Refusal }>,
): Promise<void> {
  const { data, error } = await getSession(AbortSignal.timeout(confirmationTimeoutMs)).catch(
    (cause: unknown) => {
      throw cause instanceof ClientError && cause.code === 'DEV_SERVER_NOT_RUNNING'
        ? cause
        : notRunning(root, cause);
    },
  );
  if (!data?.instanceId) throw notRunning(root, error);
}
