import type { ReceiptEndpoint } from '../../../generated/types.ts';

/** The dev server that watches this hook, and the terminal that the host runs in. */
export interface Endpoint extends Omit<ReceiptEndpoint, 'version'> {
  readonly devSession?: string;
}

/** The file that takes an eval's receipts. A sample has no server. */
export interface ReceiptLog {
  readonly log: string;
}

function readEndpointFile(path: string): Endpoint | undefined {
  try {
    const { version, url, token, spool } = JSON.parse(
      process.getBuiltinModule('node:fs').readFileSync(path, 'utf8'),
    );
    if (version !== 1 || typeof url !== 'string' || typeof token !== 'string') return undefined;
    return { url, token, spool: typeof spool === 'string' ? spool : undefined };
  } catch {
    return undefined;
  }
}

/** Undefined in an ordinary install. Call it before plugin code can change the environment. */
export function findEndpoint(
  path = process.env.AGENT_BUNDLE_DEV_RECEIPTS,
): Endpoint | ReceiptLog | undefined {
  const {
    AGENT_BUNDLE_EVAL_RECEIPTS: log,
    AGENT_BUNDLE_DEV_TRACE_URL: url,
    AGENT_BUNDLE_DEV_TRACE_TOKEN: token,
    AGENT_BUNDLE_DEV_SESSION: devSession,
  } = process.env;
  if (log) return { log };
  const filed = path ? readEndpointFile(path) : undefined;
  // A terminal keeps the variables that it started with, while the file follows `dev.captureEvents`.
  if (!url || !token || (filed?.url === url && filed.token === token))
    return filed && { ...filed, devSession };
  return { url, token, spool: process.env.AGENT_BUNDLE_DEV_SPOOL, devSession };
}
