import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { credentialNames } from '../../../generated/security.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { readDevLock } from '../../base/store/dev-lock.ts';
import type { Visitor } from './launch.ts';
import { isSessionId, linkHeaders } from './link.ts';

/** Spelt out, because the module that names it loads every validator. */
const tokenHeader: typeof credentialNames.sessionToken = 'x-agent-bundle-session';

/** The bridge's end of one session with one dev server. */
export interface Link {
  /** Ends with the session. */
  readonly lines: IncomingMessage;
  send(frame: Frame): void;
}

function visitorHeaders(visitor: Visitor): OutgoingHttpHeaders {
  const sent = (['devSession', 'hostSession'] as const).flatMap((key) => {
    const value = visitor[key];
    // A variable that a host left unexpanded must not cost the connection.
    return value && isSessionId(value) ? [[linkHeaders[key], encodeURIComponent(value)]] : [];
  });
  return Object.fromEntries(sent);
}

/** Rejects, with the reason, when the project has no dev server that takes the session. */
export async function openLink(root: string, visitor: Visitor, standing: readonly Frame[]): Promise<Link> {
  const { lock: { url, token } = {}, newer } = readDevLock(root);
  if (!url || !token) throw new Error(newer ?? 'none is running for this project');
  const query = visitor.target ? `?target=${visitor.target}` : '';
  const path = `/mcp/host/${encodeURIComponent(visitor.server)}${query}`;
  const { port } = new URL(url);
  const headers = { ...visitorHeaders(visitor), [linkHeaders.link]: 'open', [tokenHeader]: token };
  const post = request({ host: '127.0.0.1', port, path, method: 'POST', agent: false, headers });
  const send = (value: unknown): void => void post.write(`${JSON.stringify(value)}\n`);
  post.setNoDelay();
  send(standing);
  const lines = await new Promise<IncomingMessage>((resolve, reject) =>
    post.once('response', resolve).on('error', reject),
  );
  lines.on('error', () => {}).once('close', () => post.destroy());
  if (lines.statusCode !== 200) throw new Error(`it answered ${await text(lines)}`);
  return { lines, send };
}
