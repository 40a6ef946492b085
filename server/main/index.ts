import { type Client, createClient } from '../../client/index.ts';
import type { ProjectStatus } from '../../generated/types.ts';
import { runDevServer } from './dev/server.ts';
import type { StartDevServerOptions } from './dev/start-options.ts';

export type { StartDevServerOptions };

export interface DevServerSession {
  /** The server's origin, such as `http://127.0.0.1:3100`. */
  readonly url: string;
  /** The link that admits a browser to the Workbench while the server runs. Keep it private. */
  readonly openUrl: string;
  /** The same link for each of `workbenchDevOrigins`. */
  readonly devOpenUrls: readonly string[];
  /** Where the Agent API is served, if it is enabled. */
  readonly agentApiUrl?: string;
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
  let client: Client | undefined;
  return {
    ...links,
    // Making a client loads Node's fetch classes, which would delay the first page.
    get client() {
      client ??= createClient({ url: access.origin, token: access.secrets.sessionToken });
      return client;
    },
    status,
    close,
  };
}
