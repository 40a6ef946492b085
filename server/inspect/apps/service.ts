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
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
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
  const closing = new AbortController();
  let starting: Promise<AppHost> | undefined;
  let host: AppHost | undefined;
  let current: { readonly epochId: string; readonly web: Web } | undefined;

  async function start(): Promise<AppHost> {
    if (closing.signal.aborted)
      throw new DiagnosticError('AB8022', 'The server is closing.', { status: 503 });
    starting ??= import('./host.ts').then(({ openAppHost }) =>
      openAppHost(access.origin, mcpSessions, recorder.reporter),
    );
    host = await starting;
    return host;
  }

  /** The lease is for reading the manifest: a session takes its own. */
  function published(): EpochLease | undefined {
    const lease = project.lease();
    lease?.release();
    return lease;
  }

  async function requirePublished(code: 'AB8023' | 'AB8281'): Promise<EpochLease> {
    if (!published()) await project.settled();
    const lease = published();
    if (lease) return lease;
    throw new DiagnosticError(code, 'No build has succeeded yet.', {
      recovery: 'Mend what `agent-bundle validate` reports.',
    });
  }

  function retireOld(): void {
    if (current?.epochId === published()?.epoch.id) return;
    current?.web.retire();
    current = undefined;
  }

  function tellOfBuild(): void {
    const { artifact, source } = project.status();
    const isStale = artifact.state === 'stale';
    current?.web.setBuildErrors(source.diagnostics.filter(({ severity }) => isStale && severity === 'error'));
  }

  async function followBuilds(): Promise<void> {
    for await (const _event of recorder.events.follow(0, closing.signal)) {
      if (!current) continue;
      retireOld();
      tellOfBuild();
    }
  }

  async function findApp(server: string, name: string): Promise<{ lease: EpochLease; app: ExposedApp }> {
    const lease = await requirePublished('AB8023');
    const app = exposed(lease.manifest).find((known) => known.server === server && known.name === name);
    if (!app) {
      throw new DiagnosticError('AB8023', `The App ${server}/${name} has no page.`, {
        recovery: `List "${server}/${name}" in \`web.apps\`, or run \`agent-bundle serve-app\`.`,
      });
    }
    return { lease, app };
  }

  async function findWeb(server: string, name: string): Promise<{ web: Web; app: ExposedApp }> {
    const appHost = await start();
    const { lease, app } = await findApp(server, name);
    retireOld();
    current ??= { epochId: lease.epoch.id, web: appHost.web(lease) };
    tellOfBuild();
    return { web: current.web, app };
  }

  const following = followBuilds();
  return {
    async launches(serverName) {
      const { epoch, manifest } = await requirePublished('AB8281');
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
        chooseLaunch(launchesOf((await findApp(server, name)).lease.manifest, server, process.env), target);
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
      closing.abort();
      await following;
      (await starting)?.close();
    },
  };
}
