import type {
  AppLaunches,
  AppOpened,
  AppOpenRequest,
  Manifest,
  WebAppOpened,
  WebAppRequest,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Access } from '../../base/net/access.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import type { Project, StoredEpoch } from '../../plugin/artifact/types.ts';
import type { McpSessions } from '../protocol/service.ts';
import type { Binding } from './binding.ts';
import type { AppHost } from './host.ts';
import { chooseLaunch, launchesOf } from './launches.ts';
import type { ExposedApp, Web } from './web.ts';

export interface Apps {
  launches(serverName: string): Promise<AppLaunches>;
  open(sessionId: string, request: AppOpenRequest): Promise<AppOpened>;
  openWeb(server: string, name: string, request: WebAppRequest): Promise<WebAppOpened>;
  /** The HTTP status of an App's page. It starts nothing. */
  pageStatus(server: string, name: string, target: string | undefined): Promise<number>;
  /** Starts the server and reads the App, and calls no tool. */
  checkWeb(server: string, name: string): Promise<void>;
  /** Throws AB8022 when there is none. */
  get(bindingId: string): Binding;
  close(): Promise<void>;
}

interface Deps {
  readonly access: Access;
  readonly project: Project;
  readonly recorder: Recorder;
  readonly mcpSessions: McpSessions;
}

/** Nothing is loaded and no port is taken until the first App opens. */
export function openApps(
  { access, project, recorder, mcpSessions }: Deps,
  exposed = (manifest: Manifest): readonly ExposedApp[] => manifest.web?.apps ?? [],
): Apps {
  let isClosing = false;
  let starting: Promise<AppHost> | undefined;
  let host: AppHost | undefined;
  let current: { readonly epochId: string; readonly web: Web } | undefined;

  async function start(): Promise<AppHost> {
    if (isClosing) throw new DiagnosticError('AB8022', 'The server is closing.', { status: 503 });
    starting ??= import('./host.ts').then(({ openAppHost }) =>
      openAppHost(access.origin, mcpSessions, recorder.reporter),
    );
    host = await starting;
    return host;
  }

  async function requireActive(code: 'AB8023' | 'AB8281'): Promise<StoredEpoch> {
    if (!project.active()) await project.settled();
    const active = project.active();
    if (active) return active;
    throw new DiagnosticError(code, 'No build has succeeded yet.', {
      recovery: 'Mend what `agent-bundle validate` reports.',
    });
  }

  function retireOld(): void {
    if (current?.epochId === project.active()?.epoch.id) return;
    current?.web.retire();
    current = undefined;
  }

  function tellOfBuild(): void {
    const { artifact, source } = project.status();
    const isStale = artifact.state === 'stale';
    current?.web.setBuildErrors(source.diagnostics.filter(({ severity }) => isStale && severity === 'error'));
  }

  async function findApp(server: string, name: string): Promise<{ active: StoredEpoch; app: ExposedApp }> {
    const active = await requireActive('AB8023');
    const app = exposed(active.manifest).find((known) => known.server === server && known.name === name);
    if (!app) {
      throw new DiagnosticError('AB8023', `The App ${server}/${name} has no page.`, {
        recovery: `List "${server}/${name}" in \`web.apps\`, or run \`agent-bundle serve-app\`.`,
      });
    }
    return { active, app };
  }

  async function findWeb(server: string, name: string): Promise<{ web: Web; app: ExposedApp }> {
    const appHost = await start();
    const { active, app } = await findApp(server, name);
    retireOld();
    current ??= { epochId: active.epoch.id, web: appHost.web(active) };
    tellOfBuild();
    return { web: current.web, app };
  }

  const following = recorder.events.subscribe(() => {
    if (!current) return;
    retireOld();
    tellOfBuild();
  });
  return {
    async launches(serverName) {
      const { epoch, manifest } = await requireActive('AB8281');
      return { epochId: epoch.id, launches: launchesOf(manifest, serverName, process.env) };
    },
    async open(sessionId, request) {
      const session = mcpSessions.get(sessionId);
      return (await start()).open(session, request);
    },
    async openWeb(server, name, request) {
      const { web, app } = await findWeb(server, name);
      return web.open(app, request);
    },
    async pageStatus(server, name, target) {
      try {
        chooseLaunch(launchesOf((await findApp(server, name)).active.manifest, server, process.env), target);
        return 200;
      } catch (error) {
        if (error instanceof DiagnosticError && error.status) return error.status;
        throw error;
      }
    },
    async checkWeb(server, name) {
      const { web, app } = await findWeb(server, name);
      await web.check(app);
    },
    get(bindingId) {
      const binding = host?.find(bindingId);
      if (!binding) throw new DiagnosticError('AB8022', `The App binding ${bindingId} is not open.`);
      return binding;
    },
    async close() {
      isClosing = true;
      await following.close();
      (await starting)?.close();
    },
  };
}
