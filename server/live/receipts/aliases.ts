import type { Recorder } from '../../base/trace/recorder.ts';

const maxAliases = 256;

type Listener = (devSession: string, hostSessionId: string) => void;

export interface SessionAliases {
  /** The host's id for a terminal's session once a receipt or a call has told it, and until then the terminal's own. */
  resolve(devSession: string): string;
  /** Notes the id that the host now uses in a terminal. The newest wins, since /clear starts another session. */
  attach(devSession: string, hostSessionId: string, host?: string): void;
  /** Calls the listener whenever a terminal's alias is learnt or moves. */
  onAttached(listener: Listener): () => void;
}

export function createAliases({ recorder: { reporter } }: { readonly recorder: Recorder }): SessionAliases {
  const aliases = new Map<string, string>();
  const listeners = new Set<Listener>();
  return {
    resolve: (devSession) => aliases.get(devSession) ?? devSession,
    attach(devSession, hostSessionId, host) {
      const previous = aliases.get(devSession);
      // Inserting anew keeps the terminal that has been silent longest first in line to go.
      aliases.delete(devSession);
      aliases.set(devSession, hostSessionId);
      const [oldest] = aliases.keys();
      if (oldest !== undefined && aliases.size > maxAliases) aliases.delete(oldest);
      if (previous === hostSessionId) return;
      reporter.trace({
        source: 'session',
        kind: 'session.attached',
        summary: `The terminal ${devSession} runs this session`,
        correlation: { sessionId: hostSessionId, host },
        href: `/sessions?session=${devSession}`,
      });
      for (const listener of listeners) listener(devSession, hostSessionId);
    },
    onAttached(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
