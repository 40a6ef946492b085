import type { CheckResponse, CheckResult, Diagnostic } from '../../../generated/types.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { leaseCurrent } from '../../compile/epochs/current.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import type { ProjectFixtures } from '../invocations/project-fixtures.ts';
import { describeFailures } from './results.ts';
import { SharedRuns } from './validate/shared-runs.ts';

/** `agent-bundle check` on the build that is being served. It runs only when it is asked to. */
export interface Checks {
  run(signal: AbortSignal): Promise<CheckResponse>;
  /** What the last run found. Undefined once the build or a fixture has changed since. */
  failures(): Diagnostic[] | undefined;
  /** Stops the runs, and waits until they have tidied up. */
  close(): Promise<void>;
}

export function openChecks(services: {
  readonly project: Project;
  readonly fixtures: ProjectFixtures;
  readonly reporter: Reporter;
}): Checks {
  const { project, fixtures, reporter } = services;
  const runs = new SharedRuns<CheckResult[]>();
  let last: { contents: string; failures: Diagnostic[] } | undefined;

  const contentsOf = (epochId: string | undefined): string => `${epochId} ${fixtures.digest()}`;

  return {
    async run(signal) {
      const lease = await leaseCurrent(project);
      const epochId = lease.epoch.id;
      const contents = contentsOf(epochId);
      async function check(stop: AbortSignal): Promise<CheckResult[]> {
        const { checkArtifact } = await import('./check.ts');
        const results = await checkArtifact(lease, { root: project.root, signal: stop });
        // A check that was cut short has few failures or none, which proves nothing.
        if (stop.aborted) return results;
        last = { contents, failures: describeFailures('AB4814', results) };
        reporter.event({ type: 'check.finished', epochId, payload: {} });
        return results;
      }
      return { epochId, results: await runs.join(contents, signal, check).finally(lease.release) };
    },
    failures: () =>
      last && last.contents === contentsOf(project.status().artifact.activeEpoch?.id)
        ? last.failures
        : undefined,
    close: () => runs.stopAll(),
  };
}
