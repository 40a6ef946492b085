import type { ReceiptEndpoint } from '../../../generated/types.ts';

/** In the project's work folder. */
export const endpointFile = 'hook-receipts.json';

/** The dev server that watches this hook, and the terminal that the host runs in. */
export interface Endpoint extends Omit<ReceiptEndpoint, 'version'> {
  readonly devSession?: string;
}

/** The file that takes an eval's receipts. A sample has no server. */
export interface ReceiptLog {
  readonly log: string;
}

const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function readEndpointFile(path: string): Endpoint | undefined {
  try {
    const { version, url, token, spool, running } = JSON.parse(
      process.getBuiltinModule('node:fs').readFileSync(path, 'utf8'),
    );
    if (version !== 1 || typeof url !== 'string' || typeof token !== 'string') return undefined;
    const devSession = process.env.AGENT_BUNDLE_DEV_SESSION;
    return { url, token, spool: text(spool), running: text(running), devSession };
  } catch {
    return undefined;
  }
}

/**
 * Undefined in an ordinary install. Only a plugin's own development install names the server, since every
 * plugin's hooks inherit the host's environment. Call it before plugin code runs.
 */
export function takeEndpointPath(): string | undefined {
  const path = process.env.AGENT_BUNDLE_DEV_RECEIPTS;
  // The handler may start a host, whose other plugins must not find this server.
  delete process.env.AGENT_BUNDLE_DEV_RECEIPTS;
  return path;
}

export function findEndpoint(path = takeEndpointPath()): Endpoint | ReceiptLog | undefined {
  const log = process.env.AGENT_BUNDLE_EVAL_RECEIPTS;
  if (log) return { log };
  return path ? readEndpointFile(path) : undefined;
}
