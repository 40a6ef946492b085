import { type Client, createClient } from '../../client/index.ts';
import type { ProjectStatus } from '../../generated/types.ts';
import type { Links, StartDevServerOptions } from './dev/options.ts';
import { runDevServer } from './dev/server.ts';

export type { StartDevServerOptions };

export interface DevServerSession extends Links {
  readonly client: Client;
  status(): ProjectStatus;
  close(): Promise<void>;
}

/**
 * Serves the Workbench and its API on loopback, and builds the project in the background.
 * Rejects with an error that has a diagnostic's `code`, such as AB8000 or DEV_LOCK_HELD.
 */
export async function startDevServer(options: StartDevServerOptions): Promise<DevServerSession> {
  const { access, links, status, close } = await runDevServer(options);
  const client = createClient({ url: access.origin, token: access.secrets.sessionToken });
  return { ...links, client, status, close };
}
