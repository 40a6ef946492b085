import type { EvalExecution, EvalGrade, EvalPlan, EvalSample } from '../../../../generated/types.ts';
import { gradeKey } from '../store/jobs.ts';
import type { Journal } from '../store/journal.ts';
import type { Store } from '../store/store.ts';

const reasonLength = 500;

function withGrade(sample: EvalSample, grade: EvalGrade | undefined): EvalSample {
  if (!grade) return sample;
  const { id, outcome, score, modelGraded, checks } = grade;
  const cause = outcome === 'passed' ? undefined : checks.find((each) => each.outcome === outcome);
  const reason = cause && `${cause.name}: ${cause.message ?? outcome}`.slice(0, reasonLength);
  return {
    ...sample,
    status: outcome,
    gradeId: id,
    score,
    modelGraded,
    reason,
    gradeConditions: grade.conditions?.slice(0, 12),
  };
}

export function toSample(
  execution: EvalExecution,
  grade: EvalGrade | undefined,
  reused: boolean,
): EvalSample {
  const { id, slot, ending, diagnostic, durationMs, observed } = execution;
  const sample: EvalSample = {
    slot,
    reused,
    durationMs,
    executionId: id,
    status: ending === 'error' ? 'inconclusive' : 'ungraded',
    reason:
      (ending === 'timeout' && 'The agent ran out of time.') ||
      diagnostic?.message.slice(0, reasonLength) ||
      (observed.exitCode ? `The agent exited with ${observed.exitCode}.` : undefined),
    conditions: execution.conditions?.slice(0, 12),
    inputs: execution.inputs?.slice(0, 12),
    hooksNotRun: observed.hooks?.state === 'not-run' || undefined,
    usage: observed.usage,
    model: observed.model,
    hostVersion: observed.hostVersion,
  };
  return withGrade(sample, grade);
}

/** Finds the newest grade of an execution by a plan's graders. */
export function gradeFinder(
  store: Store,
  plan: Pick<EvalPlan, 'cases'>,
): (caseId: string, executionId: string) => EvalGrade | undefined {
  const gradings = new Map(plan.cases.map(({ id, grading }) => [id, grading]));
  return (caseId, executionId) => {
    const grading = gradings.get(caseId);
    return grading ? store.grades.newest(gradeKey(executionId, grading)) : undefined;
  };
}

/** A run's samples in the plan's order. Those that it left ungraded get any grade made since. */
export function gradedSamples(store: Store, journal: Journal): EvalSample[] {
  const { plan } = journal;
  const gradeOf = gradeFinder(store, plan);
  const order = ({ slot: a }: EvalSample, { slot: b }: EvalSample): number =>
    plan.versions.indexOf(a.version) - plan.versions.indexOf(b.version) ||
    a.agent.localeCompare(b.agent) ||
    a.caseId.localeCompare(b.caseId) ||
    a.index - b.index;
  function latest(sample: EvalSample): EvalSample {
    const { status, slot, executionId, gradeId } = sample;
    // A grade of format 1 may be read with another verdict than the journal has.
    if (gradeId && !plan.jobFormat) return withGrade(sample, store.grades.find(gradeId));
    const grade = status === 'ungraded' ? gradeOf(slot.caseId, executionId) : undefined;
    // A grade older than the run is one that the run found unfit to reuse.
    return grade && grade.startedAt >= plan.createdAt ? withGrade(sample, grade) : sample;
  }
  return journal.samples().map(latest).sort(order);
}
