import { resolve } from 'node:path';
import { type Client, clientFor, type Fetch } from './client.ts';
import type { Endpoint } from './endpoint.ts';
import { confirmRunning, lockedEndpoint } from './lock.ts';
import { nodeFetch } from './node-http.ts';

export type { paths } from '../generated/paths.ts';
export type * from '../generated/public-types.ts';
export type { McpSessionEvent } from '../generated/types.ts';
export { ClientError } from './client-error.ts';
export type { StreamConnection, StreamItem, StreamMessage, StreamPath } from './stream-types.ts';
export type { Client };

/** A client for one server process. */
export function createClient({ url, token, fetch = nodeFetch }: Endpoint & { fetch?: Fetch }): Client {
  return clientFor(() => ({ url, token }), fetch);
}

/**
 * A client for the project's development server, which it finds again after a restart.
 * Rejects with the `ClientError` DEV_SERVER_NOT_RUNNING when there is none.
 */
export async function connect(options: { root: string }): Promise<Client> {
  const root = resolve(options.root);
  const client = clientFor(() => lockedEndpoint(root), nodeFetch);
  await confirmRunning(root, (signal) => client.GET('/api/project/session', { signal }));
  return client;
}
