import type { Application } from '../../../generated/types.ts';
import type { Services } from './services.ts';

/** The application list, with the problems of the build and of all that follows it. */
export function currentApplication({
  fixtures,
  checks,
  adoption,
  installs,
  proxy,
  invocations,
}: Services): Application {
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
