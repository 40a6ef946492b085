import { QueryClient } from '@tanstack/react-query';
import createQueryHooks, { type OpenapiQueryClient } from 'openapi-react-query';
import { createContext, use, useCallback, useEffect, useState } from 'react';
import {
  type BrowserFailure,
  type Client,
  ClientError,
  connectBrowser,
  type Diagnostic,
  type paths,
  type Refusal,
} from '../../../client/browser.ts';
import { Refused } from '../../../client/client-error.ts';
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

/** A request fails with the server's refusal or, when no server answered, with a `ClientError`. */
export type Fault = Refusal | Error | Diagnostic | null | undefined;

/** Any other error is a bug of the page, and is thrown again. */
export function failureOf(fault: Fault): Diagnostic | undefined {
  if (fault instanceof ClientError || fault instanceof Refused) return fault.diagnostic;
  if (fault instanceof Error) throw fault;
  return fault && 'diagnostic' in fault ? fault.diagnostic : (fault ?? undefined);
}

export interface Answer<Data> {
  data?: Data;
  failure?: Diagnostic;
}

/** A refusal and a server that has gone are both a `failure`. */
export function answerOf<Data>(request: Promise<{ data?: Data; error?: Refusal }>): Promise<Answer<Data>> {
  return request.then(
    ({ data, error }) => (error ? { failure: error.diagnostic } : { data }),
    (error: Error) => ({ failure: failureOf(error) }),
  );
}

/** For steps that depend on each other: a refusal is thrown, as an error that `failureOf` reads. */
export async function dataOf<Data>(request: Promise<{ data?: Data; error?: Refusal }>): Promise<Data> {
  const { data, error } = await request;
  if (error) throw new Refused(error.diagnostic);
  if (data === undefined) throw new Error('The server answered with no body.');
  return data;
}

interface Mutation {
  submittedAt: number;
  isPending: boolean;
  error: Fault;
}

/** The one that was sent last, whose failure is the one to show. */
export const latestOf = (...mutations: Mutation[]): Mutation =>
  mutations.reduce((last, next) => (next.submittedAt > last.submittedAt ? next : last));
