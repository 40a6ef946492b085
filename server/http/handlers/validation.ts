import type { ValidationHandlers } from '../../../generated/handlers.ts';
import { DiagnosticError } from '../../diagnostics/diagnostic.ts';
import { SharedRuns } from '../../validation/shared-runs.ts';
import type { Services } from '../services.ts';

export function validationHandlers({ project }: Services): ValidationHandlers {
  const runs = new SharedRuns();
  return {
    async runValidation({ signal }) {
      await project.settled();
      const lease = project.lease();
      if (!lease)
        throw new DiagnosticError('AB8232', 'No build has succeeded yet, so there is nothing to run.');
      const epochId = lease.epoch.id;
      try {
        const { runChecks } = await import('../../validation/run.ts');
        const diagnostics = await runs.join(epochId, signal, (stop) => runChecks(lease, project.root, stop));
        return { status: 200, body: { epochId, diagnostics } };
      } finally {
        lease.release();
      }
    },
  };
}
