import type { Diagnostic } from '../../generated/types.ts';
import { serveAppPage } from '../api/http/app-page.ts';
import { createTeardown } from '../base/async/teardown.ts';
import { openScratch } from '../base/files/scratch.ts';
import { type Access, createAccess, createSecret } from '../base/net/access.ts';
import { listen } from '../base/net/listen.ts';
import { createRecorder } from '../base/trace/recorder.ts';
import { openProject } from '../compile/epochs/project.ts';
import { createChildPool, untilAborted } from '../compile/pool/pool.ts';
import { pageLink } from '../inspect/apps/page-link.ts';
import { openApps } from '../inspect/apps/service.ts';
import type { ExposedApp } from '../inspect/apps/types.ts';
import { openMcpSessions } from '../inspect/protocol/service.ts';
import { findProjectRoot, isPlainPlugin } from '../plugin/layout/project-root.ts';
import { requireChoice } from '../plugin/layout/recognize.ts';

interface StandaloneOptions {
  readonly root: string;
  readonly plugin?: string;
  readonly port: number;
  readonly app: ExposedApp;
  /** Calls off the build, which then rejects with its reason. */
  readonly signal?: AbortSignal;
}

interface Standalone {
  readonly root: string;
  readonly diagnostics: readonly Diagnostic[];
  /** Absent when the build failed. */
  readonly access?: Access;
  close(): Promise<void>;
}

/** Builds once into a temporary folder and serves one App. It takes no dev lock, so it can run beside `dev`. */
export async function serveOneApp({
  plugin,
  port,
  app,
  signal,
  ...options
}: StandaloneOptions): Promise<Standalone> {
  const root = findProjectRoot(options.root, plugin);
  if (plugin === undefined && isPlainPlugin(root)) requireChoice(root);
  const { defer, close } = createTeardown();
  try {
    const scratch = await openScratch();
    defer(scratch.remove);
    const pool = createChildPool({ directory: scratch.path('pool') });
    defer(() => pool.close());
    const recorder = createRecorder(root);
    const { reporter } = recorder;
    const project = openProject({
      root,
      plugin,
      pool: untilAborted(pool, signal),
      reporter,
      watch: false,
      directory: scratch.path('epochs'),
    });
    defer(() => project.close());
    await project.settled();
    signal?.throwIfAborted();
    const { diagnostics = [], result } = project.status().build.lastAttempt ?? {};
    if (!result) return { root, diagnostics, close };

    const mcpSessions = openMcpSessions({ project, recorder });
    defer(mcpSessions.close);
    const { server, origin } = await listen(port);
    defer(() => server.close().closeAllConnections());
    const core = { access: createAccess(origin, [], createSecret()), recorder, project, mcpSessions };
    const apps = openApps(core, ({ apps: compiled }) => [
      { ...compiled?.find(({ server, name }) => server === app.server && name === app.name), ...app },
    ]);
    defer(apps.close);
    await serveAppPage(server, { ...core, apps }, new URL(pageLink(origin, app)).pathname);
    await apps.checkWeb(app.server, app.name);
    return { root, diagnostics, access: core.access, close };
  } catch (error) {
    await close();
    throw error;
  }
}
