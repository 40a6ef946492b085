import { QueryClient } from '@tanstack/react-query';
import createQueryHooks, { type OpenapiQueryClient } from 'openapi-react-query';
import { createContext, use, useCallback, useEffect, useState } from 'react';
import { type BrowserFailure, type Client, connectBrowser, type paths } from '../../../client/browser.ts';
import { rememberServer } from './server.ts';

const retryMs = 1000;

export interface Connection {
  id: string;
  client: Client;
  api: OpenapiQueryClient<paths>;
  queries: QueryClient;
  /** The query string that names the run each leaf last showed, by the leaf's key. */
  lastRuns: Map<string, string>;
}

export type Outage = BrowserFailure | { reason: 'disconnected' };

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export function useConnection(): Connection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('A panel was rendered outside the connection gate.');
  return connection;
}

function connectionTo(client: Client): Connection {
  // Project events say when an answer is old, and loopback works while the machine is offline.
  const queries = new QueryClient({
    defaultOptions: {
      queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  return { id: crypto.randomUUID(), client, api: createQueryHooks(client), queries, lastRuns: new Map() };
}

interface Admission {
  /** The latest one. It stays through an outage, so that the page keeps its place. */
  connection?: Connection;
  outage?: Outage;
}

/** Connects, and connects again after each loss. */
export function useAdmission(): Admission & { onLost: () => void } {
  const [state, setState] = useState<Admission>({});
  const onLost = useCallback(() => setState((last) => ({ ...last, outage: { reason: 'disconnected' } })), []);
  const isConnected = state.connection !== undefined && !state.outage;

  useEffect(() => {
    if (isConnected) return;
    const stop = new AbortController();
    async function attempt(): Promise<void> {
      if (stop.signal.aborted) return;
      const result = await connectBrowser();
      if (stop.signal.aborted) return;
      if ('client' in result) {
        rememberServer(result.session);
        return setState({ connection: connectionTo(result.client) });
      }
      setState((last) =>
        result.reason === 'unreachable' && last.outage?.reason === 'disconnected'
          ? last
          : { ...last, outage: result },
      );
      // Asking again cannot admit a browser, but a link that is opened in another tab can.
      if (result.reason === 'not-admitted')
        window.addEventListener('storage', attempt, { once: true, signal: stop.signal });
      else setTimeout(attempt, retryMs);
    }
    void attempt();
    return () => stop.abort();
  }, [isConnected]);

  return { ...state, onLost };
}
