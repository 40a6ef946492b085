import type { EvalRunDetail } from '../../client/index.ts';
import { unpricedNote } from '../../client/words.ts';
import type { Evals, StartedRun } from '../../server/agents/evals/types.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { evalJunit, verdictOf } from '../print/eval-junit.ts';
import { formatCounts } from '../print/eval-run.ts';
import { print, printAside, printJson, style } from '../print/output.ts';
import { formatScorecard } from '../print/scorecard.ts';
import type { ReportOptions } from './options.ts';
import { attend } from './progress.ts';
import { openProject, printNext, type Step } from './project.ts';

const isFault = (verdict: string | undefined): boolean => verdict === 'failure' || verdict === 'error';

export const hasFailed = ({ run, samples }: EvalRunDetail): boolean =>
  run.status !== 'completed' || samples.some((sample) => isFault(verdictOf(sample, run)));

export function formatOutcome({ run, scorecard }: EvalRunDetail): string {
  const { unpriced } = run.progress;
  const note = unpriced ? `\n${style.yellow(unpricedNote(unpriced))}` : '';
  const total = `${style.bold(`${run.id} ${run.status}:`)} ${formatCounts(run.progress)}${note}`;
  return scorecard.rows.length > 0 ? `${formatScorecard(scorecard)}\n\n${total}` : total;
}

function nextSteps(evals: Evals, { run, samples }: EvalRunDetail): Step[] {
  if (run.status === 'running') return [[`watch ${run.id}`, 'follow it']];
  // A diagnostic has named its own next step.
  if (run.status !== 'completed') return run.diagnostic ? [] : [[`retry ${run.id}`, 'do the rest']];
  const fault = samples.find((sample) => isFault(verdictOf(sample, run)));
  const first = fault ?? samples[0];
  const steps: Step[] = [];
  if (first)
    steps.push([`eval show ${first.gradeId ?? first.executionId}`, fault ? 'see why' : 'read a transcript']);
  const ungraded = new Set(
    samples.filter(({ status }) => status === 'ungraded').map(({ slot }) => slot.caseId),
  );
  const canGrade = evals
    .cases()
    .cases.some(
      ({ id, grader, assertions }) => ungraded.has(id) && (grader !== 'none' || assertions.length > 0),
    );
  if (canGrade) steps.push([`eval grade ${run.id}`, 'grade the output']);
  else if (ungraded.size > 0)
    steps.push(['eval grader set <adapter>', `or add assertions: nothing grades ${[...ungraded][0]} yet`]);
  else if (run.shard) steps.push(['eval merge <runs-folder>...', 'join the shards']);
  else steps.push(['eval results', 'see every version']);
  if (fault?.status === 'failed' && !run.shard)
    steps.push([`skill improve --agents ${fault.slot.agent}`, 'have an agent try a fix']);
  return steps;
}

export function printRunSteps(evals: Evals, detail: EvalRunDetail, options: ReportOptions): void {
  if (detail.run.diagnostic) printDiagnostics([detail.run.diagnostic]);
  printNext(options, ...nextSteps(evals, detail));
}

/** Prints how a run ended, and fails the command unless it completed with nothing failed or inconclusive. */
export function report(evals: Evals, runId: string, options: ReportOptions): void {
  const detail = evals.run(runId);
  if (options.json) printJson(detail);
  else if (options.reporter === 'junit') print(evalJunit([detail]));
  else {
    printAside('');
    print(formatOutcome(detail));
    printRunSteps(evals, detail, options);
  }
  failIf(hasFailed(detail));
}

/** Starts a run, shows it and reports it. Ctrl-C cancels it. */
export async function launch(
  options: ReportOptions,
  start: (evals: Evals) => Promise<StartedRun>,
): Promise<void> {
  const evals = await openProject(options);
  const signal = stopSignal();
  const { id } = await attend(evals, await start(evals), signal);
  report(evals, id, options);
  if (signal.aborted) process.exitCode = exitCodes.interrupted;
}
