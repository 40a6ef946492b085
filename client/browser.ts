import createOperations from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import type { Diagnostic, Refusal, Session } from '../generated/types.ts';
import { type Client, clientFor, expectingServer, type Fetch } from './client.ts';
import { ClientError, clientDiagnostic } from './client-error.ts';
import { isRepeatable } from './endpoint.ts';

export { ClientError } from './client-error.ts';
export type * from './types.ts';

// All that this file asks of a page. The folder is checked without the DOM's types.
declare const location: { href: string; origin: string };
declare const history: { state: unknown; replaceState(state: unknown, unused: string, url: URL): void };
declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
};

const storageKey = 'agent-bundle.browser-key.v1';

export interface BrowserConnection {
  client: Client;
  session: Session;
}

export interface BrowserFailure {
  /** `not-admitted` needs a link with a code, `refused` another address, and `unreachable` a running server. */
  reason: 'not-admitted' | 'refused' | 'unreachable';
  diagnostic: Diagnostic;
  /** Present only when the response itself failed. */
  status?: number;
}

const send: Fetch = (request) => {
  // A browser sends any request again when a kept connection breaks. The id lets the server refuse the copy.
  if (!isRepeatable(request.method)) request.headers.set('x-agent-bundle-request', crypto.randomUUID());
  return globalThis.fetch(request);
};

function refused({ diagnostic }: Refusal, { status }: Response): BrowserFailure {
  return { reason: diagnostic.code === 'AB8004' ? 'not-admitted' : 'refused', diagnostic, status };
}

function foreignPage(page: string, server: string): BrowserFailure {
  const message = `Origin ${page} is not allowed by the foreground server at ${server}. Open ${server} instead, or start agent-bundle dev with --workbench-dev-origin ${page} to allow this origin.`;
  return { reason: 'refused', diagnostic: clientDiagnostic('AB8003', message) };
}

async function bootstrap(): Promise<BrowserConnection | BrowserFailure> {
  const { origin } = location;
  const operations = createOperations<paths>({ baseUrl: origin, fetch: expectingServer(send) });

  const code = new URL(location.href).searchParams.get('code');
  if (code !== null) {
    const { data, error, response } = await operations.POST('/api/project/admissions', { body: { code } });
    if (data) localStorage.setItem(storageKey, data.browserKey);
    else if (error.diagnostic.code === 'AB8003') return refused(error, response);
    // A spent code is no failure yet: the key from an earlier visit may still be good.
    const address = new URL(location.href);
    address.searchParams.delete('code');
    history.replaceState(history.state, '', address);
  }

  const headers = { 'x-agent-bundle-browser-key': localStorage.getItem(storageKey) };
  const { data: session, error, response } = await operations.GET('/api/project/session', { headers });
  if (error) return refused(error, response);
  if (origin !== session.origin && !session.devOrigins?.includes(origin))
    return foreignPage(origin, session.origin);
  return { client: clientFor(() => ({ url: origin, token: session.token }), send), session };
}

let pending: Promise<BrowserConnection | BrowserFailure> | undefined;

/**
 * Admits the page and starts its session. The client lasts as long as that server process, so call
 * this again when a stream is lost. Calls that overlap share one attempt, as a code may be good only once.
 */
export function connectBrowser(): Promise<BrowserConnection | BrowserFailure> {
  pending ??= bootstrap()
    .catch((error: unknown): BrowserFailure => {
      if (!(error instanceof ClientError)) throw error;
      return { reason: 'unreachable', diagnostic: error.diagnostic, status: error.status };
    })
    .finally(() => {
      pending = undefined;
    });
  return pending;
}
