import { resolve } from 'node:path';
import type { Host, ProjectStatus } from '../../../generated/types.ts';
import { createEvalService } from '../../agents/evals/service.ts';
import { serveWorkbench } from '../../api/http/app.ts';
import { isEnabledByConfig } from '../../api/mcp/enabled.ts';
import { requireToken, takeToken } from '../../api/mcp/token.ts';
import { createTeardown } from '../../base/async.ts';
import { errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { type Access, createAccess } from '../../base/net/access.ts';
import { openInBrowser } from '../../base/net/handoff.ts';
import { listen } from '../../base/net/listen.ts';
import { acquireLock } from '../../base/net/lock.ts';
import { createRecorder, type Recorder } from '../../base/trace/recorder.ts';
import { openProject } from '../../compile/epochs/project.ts';
import { createChildPool, untilAborted } from '../../compile/pool/pool.ts';
import { installOf } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { openApps } from '../../inspect/apps/service.ts';
import { openMcpSessions } from '../../inspect/protocol/service.ts';
import { openChecks } from '../../invoke/check/service.ts';
import { liveCompiler } from '../../invoke/invocations/live-source.ts';
import { openFixtures } from '../../invoke/invocations/project-fixtures.ts';
import { createInvocations } from '../../invoke/invocations/service.ts';
import { openAdoption } from '../../live/adoption/adoption.ts';
import { openCaptures } from '../../live/captures/service.ts';
import { openDevInstalls } from '../../live/installs/service.ts';
import { openHostProxy } from '../../live/proxy/service.ts';
import { createAliases } from '../../live/receipts/aliases.ts';
import { openReceipts } from '../../live/receipts/service.ts';
import { openTerminals } from '../../live/terminals/service.ts';
import { findProjectRoot, isPlainPlugin } from '../../plugin/layout/project-root.ts';
import { requireChoice } from '../../plugin/layout/recognize.ts';
import { workspaceAt } from '../../plugin/workspace.ts';
import { openAppPages } from '../pages.ts';
import { loadBrowserKey } from './browser-key.ts';
import { checkPort, type Links, parseDevOrigins, type StartDevServerOptions } from './options.ts';
import { keepRestoring } from './restore.ts';

export interface DevServer {
  readonly access: Access;
  readonly recorder: Recorder;
  readonly links: Links;
  hostLabel(host: Host): string;
  status(): ProjectStatus;
  close(): Promise<void>;
}

/**
 * Opens each service after those that it needs, and closes them in reverse.
 * `signal` calls off a start that has yet to listen, which then rejects with its reason.
 */
export async function runDevServer(options: StartDevServerOptions, signal?: AbortSignal): Promise<DevServer> {
  const givenToken = takeToken();
  checkPort(options.port);
  const devOrigins = parseDevOrigins(options.workbenchDevOrigins ?? []);
  const { plugin, targets, installHosts: extraHosts } = options;
  // A host that takes no install is refused before anything starts.
  for (const host of extraHosts ?? []) installOf(host);
  const root = findProjectRoot(options.root, plugin);
  if (plugin === undefined && isPlainPlugin(root)) requireChoice(root);
  const workspace = workspaceAt('dev', options.workspace ?? root);
  const recorder = createRecorder(root);
  const { reporter } = recorder;
  const { defer, close } = createTeardown();
  function own<Service extends { close(): void | Promise<void> }>(service: Service): Service {
    defer(() => service.close());
    return service;
  }

  try {
    const lock = await acquireLock(root);
    defer(lock.release);
    const browserKey = loadBrowserKey(root);
    const pool = own(createChildPool({ directory: workPath(root, 'pool') }));
    const forConfig = { root, pool: untilAborted(pool, signal), reporter };
    const hasAgentApi = options.agentApi ?? (await isEnabledByConfig(forConfig, givenToken !== undefined));
    signal?.throwIfAborted();
    const agentApiToken = hasAgentApi ? requireToken(givenToken) : undefined;
    const { server, origin } = await listen(options.port);
    const stopServing = (): void => server.close().closeAllConnections();
    defer(stopServing);
    const access = createAccess(origin, devOrigins, browserKey);

    const project = own(openProject({ root, pool, reporter, watch: true, plugin, targets, extraHosts }));
    // No request may reach a closed project, but one that waits for an invocation still learns how it ended.
    defer(stopServing);
    const core = { access, recorder, reporter, pool, project };
    const compileLive = liveCompiler(project.root, pool, { plugin, targets });
    const invocations = own(createInvocations({ project, pool, reporter, compileLive, workspace }));
    const fixtures = own(openFixtures({ ...core, invocations }));
    const checks = own(openChecks({ ...core, fixtures }));
    const evals = own(createEvalService({ root: resolve(options.root), plugin }));
    const mcpSessions = own(openMcpSessions({ ...core, workspacePath: workspace.path }));
    const apps = own(openApps({ ...core, mcpSessions }));
    // Each epoch's stdio servers are listed once it is published.
    own(
      recorder.events.subscribe(({ type }) => {
        if (type === 'artifact.available' || type === 'replay.gap') invocations.listings.refresh();
      }),
    );
    const workbench = { invocations, fixtures, checks, evals, mcpSessions, apps };

    const adoption = own(openAdoption({ ...core, fixtures }));
    const aliases = createAliases(core);
    const receipts = own(openReceipts({ ...core, adoption, aliases }));
    const captures = own(openCaptures({ ...core, invocations, receipts }));
    const installs = own(openDevInstalls({ ...core, adoption }, extraHosts ?? []));
    const proxy = own(openHostProxy({ ...core, adoption, aliases }));
    const terminals = own(openTerminals({ ...core, adoption, aliases, installs }));
    const live = { adoption, aliases, receipts, captures, installs, proxy, terminals };

    await serveWorkbench(server, { ...core, ...workbench, ...live }, agentApiToken);
    lock.announce({ url: origin, token: access.secrets.sessionToken });
    defer(lock.withdraw);
    defer(keepRestoring({ project, lock, browserKey, reporter }));
    if (options.open) {
      const warn = (error: unknown): void => {
        const summary = `No browser could be opened: ${errorMessage(error)}`;
        reporter.log({ producer: 'project', kind: 'open.failed', level: 'warning', summary });
      };
      await openInBrowser(root, access.createHandoff().url).catch(warn);
      void openAppPages(access, project).catch(warn);
    }
    const links = {
      url: origin,
      openUrl: access.link(origin),
      devOpenUrls: devOrigins.map(access.link),
      agentApiUrl: hasAgentApi ? `${origin}/mcp` : undefined,
    };
    return { access, recorder, links, hostLabel: labelOf, status: () => project.status(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
