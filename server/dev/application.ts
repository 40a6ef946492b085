import type { Application } from '../../generated/types.ts';
import type { Services } from '../http/services.ts';

/** The application list, with the problems of the build and of all that follows it. */
export function currentApplication({
  fixtures,
  adoption,
  installs,
  proxy,
  invocations,
}: Services): Application {
  const application = fixtures.application();
  const diagnostics = [
    ...application.diagnostics,
    ...adoption.status().diagnostics,
    ...installs.hosts.flatMap((host) => installs.status(host)?.diagnostics ?? []),
    ...proxy.faults(),
    ...invocations.faults(),
  ];
  return { ...application, diagnostics };
}
