import type { Diagnostic } from '../../../generated/types.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import { SharedRuns } from '../../invoke/check/validate/shared-runs.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function validationHandlers({ project, checks }: Services): ServerHandlers<'Validation'> {
  const runs = new SharedRuns<Diagnostic[]>();
  return {
    runCheck: ({ signal }) => checks.run(signal),
    async runValidation({ signal }) {
      const lease = await leaseCurrent(project);
      const epochId = lease.epoch.id;
      try {
        const { runChecks } = await import('../../invoke/check/validate/run.ts');
        const diagnostics = await runs.join(epochId, signal, (stop) => runChecks(lease, project.root, stop));
        return { epochId, diagnostics };
      } finally {
        lease.release();
      }
    },
  };
}
