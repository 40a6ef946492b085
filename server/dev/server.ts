import { resolve } from 'node:path';
import type { ProjectStatus } from '../../generated/types.ts';
import { isEnabledByConfig } from '../agent-api/enabled.ts';
import { requireToken, takeToken } from '../agent-api/token.ts';
import { openWebPages } from '../apps/open-pages.ts';
import { openApps } from '../apps/service.ts';
import { findProjectRoot, isPlainPlugin } from '../compiler/project-root.ts';
import { errorMessage } from '../diagnostics/diagnostic.ts';
import { openProject } from '../epochs/project.ts';
import { createEvalService } from '../evals/service.ts';
import { workPath } from '../files/work-directory.ts';
import { openFixtures } from '../fixtures/project-fixtures.ts';
import { type Access, createAccess } from '../http/access.ts';
import { serve } from '../http/app.ts';
import { createInvocations } from '../invocations/service.ts';
import { openMcpSessions } from '../mcp/sessions/service.ts';
import { requireChoice } from '../native/recognize.ts';
import { createChildPool } from '../processes/pool.ts';
import { createRecorder, type Recorder } from '../trace/recorder.ts';
import type { Reporter } from '../trace/types.ts';
import { loadBrowserKey } from './browser-key.ts';
import { openInBrowser } from './handoff.ts';
import { openHostServices } from './host-services.ts';
import { listen } from './listen.ts';
import { acquireLock } from './lock.ts';
import { checkPort, parseDevOrigins } from './options.ts';
import { keepRestoring } from './restore.ts';
import type { StartDevServerOptions } from './start-options.ts';
import { createTeardown } from './teardown.ts';

export interface DevServer {
  readonly access: Access;
  readonly recorder: Recorder;
  readonly hasAgentApi: boolean;
  status(): ProjectStatus;
  close(): Promise<void>;
}

function warn(reporter: Reporter, kind: string, what: string, error: unknown): void {
  reporter.log({ producer: 'project', kind, level: 'warning', summary: `${what}: ${errorMessage(error)}` });
}

export async function runDevServer(options: StartDevServerOptions): Promise<DevServer> {
  const givenToken = takeToken();
  checkPort(options.port);
  const devOrigins = parseDevOrigins(options.workbenchDevOrigins ?? []);
  const { plugin, targets, installHosts } = options;
  const root = findProjectRoot(options.root, plugin);
  if (plugin === undefined && isPlainPlugin(root)) requireChoice(root);
  const recorder = createRecorder(root);
  const { reporter } = recorder;
  const { defer, close } = createTeardown();
  try {
    const lock = await acquireLock(root);
    defer(lock.release);
    const browserKey = loadBrowserKey(root);
    const pool = createChildPool({ directory: workPath(root, 'pool') });
    defer(() => pool.close());
    const hasAgentApi =
      options.agentApi ?? (await isEnabledByConfig({ root, pool, reporter }, givenToken !== undefined));
    const agentApiToken = hasAgentApi ? requireToken(givenToken) : undefined;
    const { server, origin } = await listen(options.port);
    const stopServing = (): void => server.close().closeAllConnections();
    defer(stopServing);

    const project = openProject({
      root,
      pool,
      reporter,
      watch: true,
      plugin,
      targets,
      extraHosts: installHosts,
    });
    defer(() => project.close());
    // No request may reach a closed project, but those that wait for an invocation still get its last envelope.
    defer(stopServing);
    const invocations = createInvocations({ project, pool, reporter });
    defer(() => invocations.close());
    const fixtures = openFixtures({ project, invocations, reporter });
    defer(fixtures.close);
    const evals = createEvalService({ root: resolve(options.root), plugin });
    defer(evals.close);
    const mcpSessions = openMcpSessions({ project, recorder });
    defer(mcpSessions.close);

    const access = createAccess(origin, devOrigins, browserKey);
    const apps = openApps({ access, project, recorder, mcpSessions });
    defer(apps.close);
    const core = { access, recorder, project, pool, invocations, fixtures, evals, mcpSessions, apps };
    await serve(server, { ...core, ...openHostServices(core, installHosts ?? [], defer) }, agentApiToken);
    lock.announce({ url: origin, token: access.secrets.sessionToken });
    defer(lock.withdraw);
    defer(keepRestoring({ project, lock, browserKey, reporter }));

    if (options.open) {
      const report = (error: unknown): void =>
        warn(reporter, 'open.failed', 'No browser could be opened', error);
      await openInBrowser(root, access.createHandoff().url).catch(report);
      void openWebPages(core).catch(report);
    }
    return { access, recorder, hasAgentApi, status: () => project.status(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
