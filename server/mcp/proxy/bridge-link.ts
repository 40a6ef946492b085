import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { credentialNames } from '../../../generated/security.ts';
import { readLock } from '../../dev/lock.ts';
import { isRunning } from '../../processes/running.ts';
import type { Frame } from '../frames.ts';
import type { Visitor } from './launch.ts';
import { isSessionId, linkHeaders } from './link.ts';

/** With any timeout set, Node drops an idle socket before the server would, so no frame meets a closing one. */
const idleSocketMs = 4000;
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
  const { url, token, pid } = readLock(root) ?? {};
  // After a crash the lock stays, and its port may be another program's by now.
  if (!url || !token || !pid || !isRunning(pid)) throw new Error('none is running for this project');
  const query = visitor.target ? `?target=${visitor.target}` : '';
  const path = `/mcp/host/${encodeURIComponent(visitor.server)}${query}`;
  const { port } = new URL(url);
  const agent = new Agent({ keepAlive: true, timeout: idleSocketMs });

  function post(frames: readonly Frame[], headers: OutgoingHttpHeaders): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const all = { ...headers, 'content-type': 'application/json', [tokenHeader]: token };
      request({ host: '127.0.0.1', port, path, method: 'POST', agent, headers: all }, resolve)
        .on('error', reject)
        .end(JSON.stringify(frames));
    });
  }

  const lines = await post(standing, { ...visitorHeaders(visitor), [linkHeaders.link]: 'open' });
  if (lines.statusCode !== 200) throw new Error(`it answered ${await text(lines)}`);
  const headers = { [linkHeaders.link]: lines.headers[linkHeaders.link] };
  lines.on('error', () => {}).once('close', () => agent.destroy());
  let sending = Promise.resolve();
  return {
    lines,
    send(frame) {
      sending = sending
        .then(async () => {
          if (!lines.destroyed && (await post([frame], headers)).resume().statusCode !== 202) lines.destroy();
        })
        .catch(() => void lines.destroy());
    },
  };
}
