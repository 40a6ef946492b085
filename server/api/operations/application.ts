import type { Application } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

/** The application list, with the problems of the build and of all that follows it. */
function currentApplication(services: Services): Application {
  const { fixtures, checks, adoption, installs, proxy, invocations } = services;
  const application = fixtures.application();
  const gate = adoption.status();
  const isGated =
    gate.epochId === application.epochId && (gate.state === 'passed' || gate.state === 'failed');
  const failures = checks.failures();
  const own = application.leaves
    .flatMap((leaf) => leaf.fixtures ?? [])
    .filter(({ origin }) => origin === 'project');
  // `check` also runs each hook on a built-in fixture.
  const hooks = application.leaves.filter(
    ({ fixtures = [] }) => fixtures.length > 0 && fixtures.every(({ origin }) => origin !== 'project'),
  );
  const uncheckedFixtures = isGated || failures ? 0 : own.length + hooks.length;
  const diagnostics = [
    ...application.diagnostics,
    ...gate.diagnostics,
    // The gate has made the same checks.
    ...(gate.state === 'failed' ? [] : (failures ?? [])),
    ...installs.hosts.flatMap((host) => installs.status(host)?.diagnostics ?? []),
    ...proxy.faults(),
    ...invocations.faults(),
  ];
  return { ...application, diagnostics, ...(uncheckedFixtures > 0 && { uncheckedFixtures }) };
}

export function applicationHandlers(services: Services): ServerHandlers<'Application' | 'Servers'> {
  const { project, invocations } = services;
  const { listings } = invocations;
  return {
    getApplication: () => ({ application: currentApplication(services) }),
    getManifest() {
      const active = project.active();
      if (!active)
        throw new DiagnosticError('AB8121', 'No build has succeeded yet, so there is no manifest.');
      return { epochId: active.epoch.id, manifest: active.manifest };
    },
    getServerListing: ({ params }) => ({ listing: listings.get(params.serverName) }),
    listServer: async ({ params }) => ({ listing: await listings.list(params.serverName) }),
  };
}
