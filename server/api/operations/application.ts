import type { ApplicationHandlers } from '../../../generated/handlers.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { currentApplication } from './current-application.ts';
import type { Services } from './services.ts';

export function applicationHandlers(services: Services): ApplicationHandlers {
  const { project } = services;
  return {
    getApplication: () => ({ status: 200, body: { application: currentApplication(services) } }),
    getManifest() {
      const lease = project.lease();
      if (!lease) throw new DiagnosticError('AB8121', 'No build has succeeded yet, so there is no manifest.');
      lease.release();
      return { status: 200, body: { epochId: lease.epoch.id, manifest: lease.manifest } };
    },
  };
}
