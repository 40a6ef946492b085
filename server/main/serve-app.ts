import type { Diagnostic } from '../../generated/types.ts';
import { serveAppPage } from '../api/http/app-page.ts';
import { createTeardown } from '../base/async.ts';
import { errorMessage } from '../base/diagnostics/diagnostic.ts';
import { openScratch } from '../base/files/scratch.ts';
import { createAccess, createSecret } from '../base/net/access.ts';
import { openInBrowser } from '../base/net/handoff.ts';
import { listen } from '../base/net/listen.ts';
import { createRecorder } from '../base/trace/recorder.ts';
import { openProject } from '../compile/epochs/project.ts';
import { createChildPool, untilAborted } from '../compile/pool/pool.ts';
import { openApps } from '../inspect/apps/service.ts';
import type { ExposedApp } from '../inspect/apps/web.ts';
import { openMcpSessions } from '../inspect/protocol/service.ts';
import { findProjectRoot, isPlainPlugin } from '../plugin/layout/project-root.ts';
import { requireChoice } from '../plugin/layout/recognize.ts';
import { appLink, appPath } from './pages.ts';

export interface ServeAppOptions {
  readonly root: string;
  readonly plugin?: string;
  readonly port: number;
  readonly app: ExposedApp;
  /** Calls off the build, which then rejects with its reason. */
  readonly signal?: AbortSignal;
}

interface AppServer {
  readonly diagnostics: readonly Diagnostic[];
  /** Absent when the build failed. */
  readonly page?: {
    readonly url: string;
    readonly openUrl: string;
    /** Gives the reason when no browser can be opened. */
    open(): Promise<string | undefined>;
  };
  close(): Promise<void>;
}

/** Builds once into a temporary folder and serves one App. It takes no dev lock, so it can run beside `dev`. */
export async function serveOneApp(options: ServeAppOptions): Promise<AppServer> {
  const { plugin, port, app, signal } = options;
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
    const choice = { root, plugin, reporter, watch: false, directory: scratch.path('epochs') };
    const project = openProject({ ...choice, pool: untilAborted(pool, signal) });
    defer(() => project.close());
    await project.settled();
    signal?.throwIfAborted();
    const { diagnostics = [], result } = project.status().build.lastAttempt ?? {};
    if (!result) return { diagnostics, close };

    const mcpSessions = openMcpSessions({ project, recorder });
    defer(mcpSessions.close);
    const { server, origin } = await listen(port);
    defer(() => server.close().closeAllConnections());
    const access = createAccess(origin, [], createSecret());
    const core = { access, recorder, project, mcpSessions };
    const apps = openApps(core, ({ apps: compiled }) => [
      { ...compiled?.find(({ server, name }) => server === app.server && name === app.name), ...app },
    ]);
    defer(apps.close);
    await serveAppPage(server, { ...core, apps }, appPath(app));
    await apps.checkWeb(app.server, app.name);
    const open = (): Promise<string | undefined> =>
      openInBrowser(root, appLink(access.createHandoff().url, app), 'open-app').then(
        () => undefined,
        errorMessage,
      );
    return { diagnostics, page: { url: origin, openUrl: appLink(access.link(origin), app), open }, close };
  } catch (error) {
    await close();
    throw error;
  }
}
