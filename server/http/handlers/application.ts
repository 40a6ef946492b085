import type { ApplicationHandlers } from '../../../generated/handlers.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import type { Services } from '../services.ts';

export function applicationHandlers({
  project,
  fixtures,
  adoption,
  installs,
}: Services): ApplicationHandlers {
  return {
    getApplication() {
      const application = fixtures.application();
      const diagnostics = [
        ...application.diagnostics,
        ...adoption.status().diagnostics,
        ...installs.hosts.flatMap((host) => installs.status(host)?.diagnostics ?? []),
      ];
      return { status: 200, body: { application: { ...application, diagnostics } } };
    },
    getManifest() {
      const lease = project.lease();
      if (!lease) throw new DiagnosticError('AB8121', 'No build has succeeded yet, so there is no manifest.');
      lease.release();
      return { status: 200, body: { epochId: lease.epoch.id, manifest: lease.manifest } };
    },
  };
}
