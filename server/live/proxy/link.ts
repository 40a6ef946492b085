import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { credentialNames } from '../../../generated/security.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { readDevLock } from '../../base/store/dev-lock.ts';
import type { Requester } from './launch.ts';

/**
 * How `dev proxy` uses the endpoint. Streamable HTTP keeps no order between requests and, from 2026-07-28,
 * has no connection, while a stdio server counts on both. So the bridge's session is one POST that stays open
 * both ways, with one frame a line. The body's first line is a list: what the host set up with an earlier server.
 */
export const linkHeaders = {
  /** Marks the request as a link. */
  link: 'x-agent-bundle-link',
  devSession: 'x-agent-bundle-dev-session',
  hostSession: 'x-agent-bundle-host-session',
} as const;

/** The notification that carries the server's stderr to the bridge's, where the host looks for it. */
export const stderrMethod = 'agent-bundle/stderr';

export const isSessionId = (value: string): boolean => /^[\w.:-]{1,128}$/.test(value);

/** The bridge's end of one session with one dev server. */
export interface Link {
  /** Ends with the session. */
  readonly lines: IncomingMessage;
  send(frame: Frame): void;
}

/** A variable that a host left unexpanded must not cost the connection, so it is not sent. */
function sessionHeader(name: string, value: string | undefined): OutgoingHttpHeaders {
  return value && isSessionId(value) ? { [name]: encodeURIComponent(value) } : {};
}

/** Rejects, with the reason, when the project has no dev server that takes the session. */
export async function openLink(root: string, requester: Requester, setup: readonly Frame[]): Promise<Link> {
  const { lock: { url, token } = {}, newer } = readDevLock(root);
  if (!url || !token) throw new Error(newer ?? 'none is running for this project');
  const query = requester.target ? `?target=${requester.target}` : '';
  const path = `/mcp/host/${encodeURIComponent(requester.server)}${query}`;
  const { port } = new URL(url);
  const headers = {
    ...sessionHeader(linkHeaders.devSession, requester.devSession),
    ...sessionHeader(linkHeaders.hostSession, requester.hostSession),
    [linkHeaders.link]: 'open',
    [credentialNames.sessionToken]: token,
  };
  const post = request({ host: '127.0.0.1', port, path, method: 'POST', agent: false, headers });
  const send = (value: unknown): void => void post.write(`${JSON.stringify(value)}\n`);
  post.setNoDelay();
  send(setup);
  const lines = await new Promise<IncomingMessage>((resolve, reject) =>
    post.once('response', resolve).on('error', reject),
  );
  lines.on('error', () => {}).once('close', () => post.destroy());
  if (lines.statusCode !== 200) throw new Error(`it answered ${await text(lines)}`);
  return { lines, send };
}
