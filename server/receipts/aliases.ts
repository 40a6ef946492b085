import type { Services } from '../http/services.ts';

export interface SessionAliases {
  /** The host's id for a terminal's session once a receipt has told it, and until then the terminal's own. */
  resolve(devSession: string): string;
  /** Calls the listener whenever a terminal's alias is learnt or moves. */
  onAttached(listener: (devSession: string, hostSessionId: string) => void): () => void;
}

export function createAliases(_services: Pick<Services, 'recorder'>): SessionAliases {
  return { resolve: (devSession) => devSession, onAttached: () => () => {} };
}
