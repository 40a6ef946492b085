import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { ProjectStatus } from '../../../generated/types.ts';
import { openFront } from '../../api/http/front.ts';
import { isEnabledByConfig } from '../../api/mcp/enabled.ts';
import { requireToken, takeToken } from '../../api/mcp/token.ts';
import { createTeardown } from '../../base/async/teardown.ts';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { type Access, createAccess } from '../../base/net/access.ts';
import { openInBrowser } from '../../base/net/handoff.ts';
import { listen } from '../../base/net/listen.ts';
import { acquireLock } from '../../base/net/lock.ts';
import { createRecorder, type Recorder } from '../../base/trace/recorder.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { createChildPool, untilAborted } from '../../compile/pool/pool.ts';
import { openWebPages } from '../../inspect/apps/open-pages.ts';
import { findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { requireChoice } from '../../plugin/layout/recognize.ts';
import { workspaceAt } from '../../plugin/workspace.ts';
import { loadBrowserKey } from './browser-key.ts';
import { type Links, linksOf } from './links.ts';
import { checkPort, parseDevOrigins } from './options.ts';
import { keepRestoring } from './restore.ts';
import type { StartDevServerOptions } from './start-options.ts';

export interface DevServer {
  readonly access: Access;
  readonly recorder: Recorder;
  readonly links: Links;
  status(): ProjectStatus;
  close(): Promise<void>;
}

/** The longest that a slow first build keeps the API waiting. */
const headStartMs = 500;

function warn(reporter: Reporter, kind: string, what: string, error: unknown): void {
  reporter.log({ producer: 'project', kind, level: 'warning', summary: `${what}: ${errorMessage(error)}` });
}

/** Node 24 loads modules without turning the event loop. After this turn, one accepts a request and one reads it. */
async function answerWaitingRequests(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await nextTurn();
}

interface Starter {
  /** The page is served from then on, and other requests wait. */
  readonly onListening?: (links: Links) => void;
  /** Calls off a start that has yet to listen, which then rejects with its reason. */
  readonly signal?: AbortSignal;
}

/** Resolves when all is loaded. */
export async function runDevServer(
  options: StartDevServerOptions,
  { onListening, signal }: Starter = {},
): Promise<DevServer> {
  const givenToken = takeToken();
  checkPort(options.port);
  const devOrigins = parseDevOrigins(options.workbenchDevOrigins ?? []);
  const { plugin } = options;
  const root = findProjectRoot(options.root, plugin);
  if (plugin === undefined && isPlainPlugin(root)) requireChoice(root);
  const workspace = workspaceAt('dev', options.workspace ?? root);
  const recorder = createRecorder(root);
  const { reporter } = recorder;
  const { defer, close } = createTeardown();
  try {
    const lock = await acquireLock(root);
    defer(lock.release);
    const browserKey = loadBrowserKey(root);
    const pool = createChildPool({ directory: workPath(root, 'pool') });
    defer(() => pool.close());
    const forConfig = { root, pool: untilAborted(pool, signal), reporter };
    const hasAgentApi = options.agentApi ?? (await isEnabledByConfig(forConfig, givenToken !== undefined));
    signal?.throwIfAborted();
    const agentApiToken = hasAgentApi ? requireToken(givenToken) : undefined;
    const { server, origin } = await listen(options.port);
    const stopServing = (): void => server.close().closeAllConnections();
    defer(stopServing);
    const access = createAccess(origin, devOrigins, browserKey);
    const setRouter = openFront(server, access);
    lock.announce({ url: origin, token: access.secrets.sessionToken });
    const links = linksOf(access, hasAgentApi);
    onListening?.(links);
    const report = (error: unknown): void =>
      warn(reporter, 'open.failed', 'No browser could be opened', error);
    if (options.open) await openInBrowser(root, access.createHandoff().url).catch(report);

    const { openServices } = await import('./services.ts');
    await answerWaitingRequests();
    const services = openServices({ root, workspace, access, recorder, pool, defer, stopServing }, options);
    const { project } = services;
    // Fastify loads while the first build waits for its children, which is where this thread would be idle.
    await Promise.race([pool.warming, project.settled(), delay(headStartMs, undefined, { ref: false })]);
    const { createApiRouter } = await import('../../api/http/app.ts');
    setRouter(await createApiRouter(services, agentApiToken));
    defer(lock.withdraw);
    defer(keepRestoring({ project, lock, browserKey, reporter }));
    if (options.open) void openWebPages(services).catch(report);
    return { access, recorder, links, status: () => project.status(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
