import { resolve } from 'node:path';
import type { Workspace } from '../../generated/types.ts';
import { openApps } from '../apps/service.ts';
import { openChecks } from '../check/service.ts';
import { openProject } from '../epochs/project.ts';
import { createEvalService } from '../evals/service.ts';
import { openFixtures } from '../fixtures/project-fixtures.ts';
import type { Services } from '../http/services.ts';
import { liveCompiler } from '../invocations/live-source.ts';
import { createInvocations } from '../invocations/service.ts';
import { openMcpSessions } from '../mcp/sessions/service.ts';
import { openHostServices } from './host-services.ts';
import type { StartDevServerOptions } from './start-options.ts';
import type { Teardown } from './teardown.ts';

interface Foundation extends Pick<Services, 'access' | 'recorder' | 'pool'>, Pick<Teardown, 'defer'> {
  /** The plugin's real path. */
  readonly root: string;
  readonly workspace: Workspace;
  stopServing(): void;
}

/** All that the handlers work with. The first build starts here. */
export function openServices(
  { root, workspace, access, recorder, pool, defer, stopServing }: Foundation,
  options: StartDevServerOptions,
): Services {
  const { plugin, targets, installHosts } = options;
  const { reporter } = recorder;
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
  const compileLive = liveCompiler(project.root, pool, { plugin, targets });
  const invocations = createInvocations({ project, pool, reporter, compileLive, workspace });
  defer(() => invocations.close());
  const fixtures = openFixtures({ project, invocations, reporter });
  defer(fixtures.close);
  const checks = openChecks({ project, fixtures, reporter });
  defer(checks.close);
  const evals = createEvalService({ root: resolve(options.root), plugin });
  defer(evals.close);
  const mcpSessions = openMcpSessions({ project, recorder, workspacePath: workspace.path });
  defer(mcpSessions.close);
  const apps = openApps({ access, project, recorder, mcpSessions });
  defer(apps.close);
  const core = { access, recorder, project, pool, invocations, fixtures, checks, evals, mcpSessions, apps };
  return { ...core, ...openHostServices(core, installHosts ?? [], defer) };
}
