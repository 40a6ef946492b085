import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Diagnostic, EvalExecution, EvalGrade, EvalUsage } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../../diagnostics/failure.ts';
import { gradeExecution } from '../graders/grade.ts';
import type { EvalProject } from '../project.ts';
import { toSample } from '../results/samples.ts';
import { gradeKey } from '../store/jobs.ts';
import type { Launch, Work } from './admission.ts';
import { Bench } from './bench.ts';
import { execute, type SampleContext } from './execute.ts';

export interface ActiveRun {
  /** Never rejects: the journal says how the run ended. */
  readonly ended: Promise<void>;
  /** Stops without a last event, as if the process had died. */
  interrupt(): void;
}

export function startRun(project: EvalProject, launch: Launch): ActiveRun {
  const { store } = project;
  const { plan, work, keyOf, freshSince = '' } = launch;
  const cases = new Map(launch.content.cases.map((found) => [found.id, found]));
  const planned = new Map(plan.cases.map((each) => [each.id, each]));
  const bench = new Bench(project, launch);
  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  const journal = store.journalFor(plan).begin(() => stop.abort('cancelled'));
  const { progress } = journal;
  let failure: Diagnostic | undefined;

  function spend(usage: EvalUsage | undefined): void {
    if (usage?.costUsd !== undefined)
      progress.costUsd = Number(((progress.costUsd ?? 0) + usage.costUsd).toFixed(9));
    else if (plan.maxCostUsd) progress.unpriced = (progress.unpriced ?? 0) + 1;
  }

  /** Past the cost cap, only evidence that is already there is taken. */
  async function take({ slot, executionId }: Work): Promise<void> {
    const [found, config] = [cases.get(slot.caseId), plan.agents[slot.agent]];
    if (!found || !config)
      throw new DiagnosticError('AB8078', `The plan names ${slot.caseId}, which its Eval lacks.`);
    let reused = true;
    const begin = (): SampleContext | undefined => {
      const maxCostUsd = plan.maxCostUsd && plan.maxCostUsd - (progress.costUsd ?? 0);
      const isSpent = maxCostUsd !== undefined && maxCostUsd <= 0;
      // Output that has been paid for is graded, unless that would cost more.
      if (isSpent && (reused || found.grader.adapter === 'rubric')) return undefined;
      if (reused) journal.append({ type: 'sample.started', slot });
      reused = false;
      return { runId: plan.id, store, bench, slot, found, signal, maxCostUsd };
    };

    const key = keyOf(slot);
    let execution: EvalExecution | undefined = executionId
      ? store.executions.get(executionId)
      : store.executions.newest(key);
    if (!execution || (!executionId && (execution.ending === 'error' || execution.startedAt < freshSince))) {
      const context = begin();
      if (!context) return;
      execution = await execute(context, config, key);
      spend(execution.observed.usage);
    }

    const { grading, judge = '' } = planned.get(found.id) ?? {};
    const keyOfGrade = execution.ending !== 'error' && grading && gradeKey(execution.id, grading);
    let grade: EvalGrade | undefined = keyOfGrade ? store.grades.newest(keyOfGrade) : undefined;
    if (
      keyOfGrade &&
      plan.kind !== 'run' &&
      (!grade || grade.outcome === 'inconclusive' || grade.startedAt < freshSince)
    ) {
      const context = begin();
      if (!context) return;
      grade = await gradeExecution(context, execution, plan.judges[judge], keyOfGrade);
      if (grade.grader === 'rubric' && grade.transcript.length > 0) spend(grade.usage);
    }
    journal.append({ type: 'sample.finished', sample: toSample(execution, grade, reused) });
  }

  const queue = work.values();
  async function drain(): Promise<void> {
    for (const item of queue) {
      // Reuse never waits for anything, and would otherwise starve requests and cancellation.
      await nextTurn();
      if (signal.aborted) return;
      await take(item).catch((error: unknown) => {
        if (!signal.aborted) failure = failureDiagnostic(error);
        stop.abort('failed');
      });
    }
  }

  function finish(): void {
    if (failure) journal.append({ type: 'run.failed', diagnostic: failure });
    else if (progress.finished === progress.total) journal.append({ type: 'run.completed' });
    else if (signal.reason === 'cancelled') journal.append({ type: 'run.cancelled' });
    else if (!signal.aborted) {
      const message = `The run spent $${progress.costUsd} of its $${plan.maxCostUsd} cap, and stopped after ${progress.finished} of ${progress.total} samples.`;
      journal.append({ type: 'run.cancelled', diagnostic: diagnostic('AB9006', message) });
    }
  }

  const ended = Promise.all(Array.from({ length: plan.concurrency }, drain))
    .then(() => bench.close())
    .then(finish)
    // A journal that cannot be written ends without a last event, which reads as interrupted.
    .catch(() => undefined)
    .finally(journal.release);
  return { ended, interrupt: () => stop.abort('interrupted') };
}
