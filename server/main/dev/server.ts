import type { ProjectStatus } from '../../../generated/types.ts';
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

function warn(reporter: Reporter, kind: string, what: string, error: unknown): void {
  reporter.log({ producer: 'project', kind, level: 'warning', summary: `${what}: ${errorMessage(error)}` });
}

/** `signal` calls off a start that has yet to listen, which then rejects with its reason. */
export async function runDevServer(options: StartDevServerOptions, signal?: AbortSignal): Promise<DevServer> {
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
    const { openServices } = await import('./services.ts');
    const { serveWorkbench } = await import('../../api/http/app.ts');
    signal?.throwIfAborted();
    const agentApiToken = hasAgentApi ? requireToken(givenToken) : undefined;
    const { server, origin } = await listen(options.port);
    const stopServing = (): void => server.close().closeAllConnections();
    defer(stopServing);
    const access = createAccess(origin, devOrigins, browserKey);
    const services = openServices({ root, workspace, access, recorder, pool, defer, stopServing }, options);
    const { project } = services;
    await serveWorkbench(server, services, agentApiToken);
    lock.announce({ url: origin, token: access.secrets.sessionToken });
    defer(lock.withdraw);
    defer(keepRestoring({ project, lock, browserKey, reporter }));
    if (options.open) {
      const report = (error: unknown): void =>
        warn(reporter, 'open.failed', 'No browser could be opened', error);
      await openInBrowser(root, access.createHandoff().url).catch(report);
      void openWebPages(services).catch(report);
    }
    return { access, recorder, links: linksOf(access, hasAgentApi), status: () => project.status(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
