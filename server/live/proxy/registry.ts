import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Requester } from './launch.ts';
import { type Downstream, openSession, type ProxyDeps, type ProxySession } from './session.ts';

/** Each session keeps a process, and many clients leave without saying so. */
const maxSessions = 32;
const idleMs = 10 * 60_000;

export interface OpenSession extends ProxySession {
  readonly id: string;
  /** The session is not idle until this response has ended. */
  holdFor(response: ServerResponse): void;
}

export interface SessionRegistry {
  open(requester: Requester, client: Downstream): OpenSession;
  faults(): Diagnostic[];
  close(): Promise<void>;
}

export function createRegistry(deps: ProxyDeps): SessionRegistry {
  const open = new Set<OpenSession>();
  /** The longest idle comes first. */
  const idle = new Map<OpenSession, NodeJS.Timeout>();
  const closing = new Set<Promise<void>>();
  let isClosed = false;

  function wake(session: OpenSession): void {
    clearTimeout(idle.get(session));
    idle.delete(session);
  }

  function makeRoom(): void {
    if (isClosed) throw new DiagnosticError('AB8029', 'The development server is stopping.');
    if (open.size < maxSessions) return;
    const [oldest] = idle.keys();
    if (!oldest) throw new DiagnosticError('AB8029', `All ${maxSessions} MCP sessions are in use.`);
    void oldest.close('it was idle, and its place was needed');
  }

  return {
    open(requester, client) {
      makeRoom();
      const id = `mcp_${randomUUID()}`;
      const inner = openSession(deps, id, requester, client);
      let holds = 0;
      const session: OpenSession = {
        ...inner,
        id,
        holdFor(response) {
          const release = (): void => {
            holds -= 1;
            if (holds === 0 && open.has(session))
              idle.set(session, setTimeout(session.close, idleMs, 'it was idle').unref());
          };
          holds += 1;
          wake(session);
          if (response.closed) release();
          else response.once('close', release);
        },
        close(reason) {
          open.delete(session);
          wake(session);
          const closed = inner.close(reason);
          closing.add(closed);
          return closed.finally(() => closing.delete(closed));
        },
      };
      open.add(session);
      return session;
    },
    faults: () => [...open].flatMap((session) => session.faults()),
    async close() {
      isClosed = true;
      for (const session of open) void session.close('the development server stopped');
      await Promise.all(closing);
    },
  };
}

/** One request to /mcp/host that has passed the guard. */
export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly body: unknown;
  readonly requester: Requester;
}
