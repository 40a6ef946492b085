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
import { digestOf, gradingCommand, gradingFiles, inputsDigest, sampleCommands } from './keys.ts';
import { visibleFiles } from './visible.ts';

type Setting = Pick<Job, 'conditions' | 'files' | 'inputs'>;

/** Says what the jobs of a run depend on, and finds those that need not be made again. */
export class Reuse {
  readonly #store: Store;
  readonly #launch: Launch;
  readonly #conditions: Conditions;
  readonly #settings = new Map<string, Promise<Setting>>();

  constructor(store: Store, launch: Launch, conditions: Conditions) {
    this.#store = store;
    this.#launch = launch;
    this.#conditions = conditions;
  }

  async executionJob(slot: EvalSlot, found: EvalCase, config: EvalAgentConfig): Promise<Job> {
    const { content, versions, plan, keyOf } = this.#launch;
    const setting = await cached(this.#settings, `${slot.version} ${found.id} ${slot.agent}`, async () => {
      const command = sampleCommands(found, config) ?? '';
      const script = { command, files: command ? visibleFiles(content, found, command) : [] };
      const outside = await this.#conditions.digest(versions.get(slot.version), script, config);
      // The conditions include the inputs, so that the scorecard can tell which samples were made alike.
      const given = inputsDigest(content, found, config, plan.include);
      const inputs = digestOf([given, this.#conditions.ofScript(script)]);
      return { files: script.files, inputs, conditions: digestOf([outside, given]) };
    });
    return { ...setting, config, key: keyOf(slot) };
  }

  /** Undefined when nothing grades the case, or the agent could not do its work. */
  async gradeJob({ id, slot, ending }: EvalExecution, found: EvalCase): Promise<GradeJob | undefined> {
    const { content, versions, plan } = this.#launch;
    const { grading, judge = '' } = plan.cases.find((each) => each.id === found.id) ?? {};
    if (!grading || ending === 'error') return undefined;
    const config = plan.judges[judge];
    const setting = await cached(this.#settings, `${slot.version} ${found.id}`, async () => {
      const command = gradingCommand(found, config);
      if (command === undefined)
        return { files: [], conditions: await this.#conditions.digest(undefined, undefined, config) };
      const files = gradingFiles(content, found, command);
      const conditions = await this.#conditions.digest(versions.get(slot.version), { command, files });
      return { files, conditions };
    });
    return { ...setting, config, key: gradeKey(id, grading) };
  }

  async execution(job: Job): Promise<EvalExecution | undefined> {
    const found = this.#store.executions.newest(job.key);
    if (!found || found.ending === 'error' || !this.#isFresh(found)) return undefined;
    if (found.observed.exitCode && lacksInstall(found.transcript)) return undefined;
    if (found.format > 1) return found.conditions === job.conditions ? found : undefined;
    const installed = await this.#conditions.hostVersion(job.config);
    const isSameHost = !installed || installed === (found.observed.hostVersion ?? installed);
    return isSameHost && isSound(found) ? found : undefined;
  }

  grade(job: GradeJob, execution: EvalExecution): EvalGrade | undefined {
    const found = this.#store.grades.newest(job.key);
    if (!found || !this.#isFresh(found)) return undefined;
    if (found.outcome === 'failed' && lacksInstall(found.transcript)) return undefined;
    return (found.format > 1 ? found.conditions === job.conditions : isSound(execution, found))
      ? found
      : undefined;
  }

  #isFresh({ startedAt }: EvalExecution | EvalGrade): boolean {
    return startedAt >= (this.#launch.freshSince ?? '');
  }
}
