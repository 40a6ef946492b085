import type { ValidationHandlers } from '../../../generated/handlers.ts';
import type { Diagnostic } from '../../../generated/types.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import { SharedRuns } from '../../invoke/check/validate/shared-runs.ts';
import type { Services } from './services.ts';

export function validationHandlers({ project, checks }: Services): ValidationHandlers {
  const runs = new SharedRuns<Diagnostic[]>();
  return {
    runCheck: async ({ signal }) => ({ status: 200, body: await checks.run(signal) }),
    async runValidation({ signal }) {
      const lease = await leaseCurrent(project);
      const epochId = lease.epoch.id;
      try {
        const { runChecks } = await import('../../invoke/check/validate/run.ts');
        const diagnostics = await runs.join(epochId, signal, (stop) => runChecks(lease, project.root, stop));
        return { status: 200, body: { epochId, diagnostics } };
      } finally {
        lease.release();
      }
    },
  };
}
