import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { currentApplication } from './current-application.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function applicationHandlers(services: Services): ServerHandlers<'Application'> {
  const { project } = services;
  return {
    getApplication: () => ({ application: currentApplication(services) }),
    getManifest() {
      const lease = project.lease();
      if (!lease) throw new DiagnosticError('AB8121', 'No build has succeeded yet, so there is no manifest.');
      lease.release();
      return { epochId: lease.epoch.id, manifest: lease.manifest };
    },
  };
}
