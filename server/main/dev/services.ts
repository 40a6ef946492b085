import { resolve } from 'node:path';
import type { Workspace } from '../../../generated/types.ts';
import { createEvalService } from '../../agents/evals/service.ts';
import type { Services } from '../../api/operations/services.ts';
import type { Teardown } from '../../base/async/teardown.ts';
import { openProject } from '../../compile/epochs/project.ts';
import { openApps } from '../../inspect/apps/service.ts';
import { openMcpSessions } from '../../inspect/protocol/service.ts';
import { openChecks } from '../../invoke/check/service.ts';
import { liveCompiler } from '../../invoke/invocations/live-source.ts';
import { openFixtures } from '../../invoke/invocations/project-fixtures.ts';
import { createInvocations } from '../../invoke/invocations/service.ts';
import { openHostServices } from './host-services.ts';
import type { StartDevServerOptions } from './start-options.ts';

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
