import type { EvalAgentConfig, EvalExecution, EvalGrade, EvalSlot } from '../../../../generated/types.ts';
import { cached } from '../collections.ts';
import { lacksInstall } from '../shell.ts';
import type { EvalCase } from '../source/types.ts';
import { gradeKey } from '../store/jobs.ts';
import type { Store } from '../store/store.ts';
import { isSound } from '../store/upgrade.ts';
import type { Launch } from './admission.ts';
import type { Conditions } from './conditions.ts';
import type { GradeJob, Job } from './execute.ts';
import { digestOf, gradingScript, inputsDigest, sampleScript } from './keys.ts';

/** Says what the jobs of a run depend on, and finds those that need not be made again. */
export function reuseIn(store: Store, launch: Launch, conditions: Conditions) {
  const { content, versions, plan, keyOf, freshSince = '' } = launch;
  const settings = new Map<string, Promise<Omit<Job, 'key' | 'config'>>>();

  return {
    async executionJob(slot: EvalSlot, found: EvalCase, config: EvalAgentConfig): Promise<Job> {
      const setting = await cached(settings, `${slot.version} ${found.id} ${slot.agent}`, async () => {
        const script = sampleScript(content, found, config);
        const outside = await conditions.digest(versions.get(slot.version), script, config);
        // The conditions include the inputs, so that the scorecard can tell which samples were made alike.
        const given = inputsDigest(content, found, config, plan.include);
        const inputs = digestOf([given, conditions.ofScript(script)]);
        return { ...script, inputs, conditions: digestOf([outside, given]) };
      });
      return { ...setting, config, key: keyOf(slot) };
    },

    /** Undefined when nothing grades the case, or the agent could not do its work. */
    async gradeJob({ id, slot, ending }: EvalExecution, found: EvalCase): Promise<GradeJob | undefined> {
      const { grading, judge = '' } = plan.cases.find((each) => each.id === found.id) ?? {};
      if (!grading || ending === 'error') return undefined;
      const config = plan.judges[judge];
      const setting = await cached(settings, `${slot.version} ${found.id}`, async () => {
        const script = gradingScript(content, found, config);
        return script
          ? { ...script, conditions: await conditions.digest(versions.get(slot.version), script) }
          : { command: '', files: [], conditions: await conditions.digest(undefined, undefined, config) };
      });
      return { ...setting, config, key: gradeKey(id, grading) };
    },

    async execution(job: Job): Promise<EvalExecution | undefined> {
      const found = store.executions.newest(job.key);
      if (!found || found.ending === 'error' || found.startedAt < freshSince) return undefined;
      if (found.observed.exitCode && lacksInstall(found.transcript)) return undefined;
      if (found.format > 1) return found.conditions === job.conditions ? found : undefined;
      const installed = await conditions.hostVersion(job.config);
      const isSameHost = !installed || installed === (found.observed.hostVersion ?? installed);
      return isSameHost && isSound(found) ? found : undefined;
    },

    grade(job: GradeJob, execution: EvalExecution): EvalGrade | undefined {
      const found = store.grades.newest(job.key);
      if (!found || found.startedAt < freshSince) return undefined;
      if (found.outcome === 'failed' && lacksInstall(found.transcript)) return undefined;
      const holds = found.format > 1 ? found.conditions === job.conditions : isSound(execution, found);
      return holds ? found : undefined;
    },
  };
}
