import type { Evals } from '../../server/agents/evals/types.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import { evalJunit } from '../print/eval-junit.ts';
import { formatJob, formatPlan, formatSample } from '../print/eval-run.ts';
import { print, printJson, style } from '../print/output.ts';
import { filesOf, formatFiles, printFile, type StoredFile, splitRef } from './files.ts';
import type { ReportOptions } from './options.ts';
import { commandLine, openProject, runId } from './project.ts';
import { formatOutcome, printRunSteps } from './report.ts';

function jobFiles(evals: Evals, jobId: string, run?: string): StoredFile[] {
  return evals.job(jobId, run).artifacts.map(({ ref, path }) => ({
    path,
    ref: ref.replace('/', ':'),
    read: () => evals.artifact(ref).content,
  }));
}

function showJob(evals: Evals, id: string, path: string | undefined, options: ReportOptions): void {
  if (path !== undefined) {
    const files = jobFiles(evals, id);
    // An agent and its grader can write the same path. The job that was named is the one meant.
    const own = files.filter(({ ref }) => ref === `${id}:${path}`);
    printFile('eval show', own.length > 0 ? own : files, path, options);
  } else if (options.json) printJson(evals.job(id));
  else print(formatJob(evals.job(id)));
}

function showRun(evals: Evals, id: string, path: string | undefined, options: ReportOptions): void {
  const detail = evals.run(id);
  const { run, samples } = detail;
  if (path !== undefined) {
    const files = samples.flatMap(({ slot, gradeId, executionId }) =>
      jobFiles(evals, gradeId ?? executionId, id).map((file) => ({
        ...file,
        path: `cases/${slot.caseId}/${file.path}`,
      })),
    );
    printFile('eval show', files, path, options);
  } else if (options.json) printJson(detail);
  else if (options.reporter === 'junit') print(evalJunit([detail]));
  else {
    print(formatPlan(run), '', ...samples.map(formatSample), '', formatOutcome(detail));
    printRunSteps(evals, detail, options);
  }
}

function showEval(evals: Evals, name: string, path: string | undefined, options: ReportOptions): void {
  const version = evals.evalVersion(name);
  if (path !== undefined)
    printFile('eval show', filesOf(version, name), path.replace(/^\.workbench\//, ''), options);
  else if (options.json) printJson({ version });
  else print(style.bold(`Eval ${version.id}`), '', formatFiles(version));
}

export async function show(given: string, options: ReportOptions): Promise<void> {
  const evals = await openProject(options);
  const { ref, path } = splitRef(given);
  if (/^v\d+$/.test(ref))
    throw new DiagnosticError('AB8085', `${ref} is a Skill version.`, {
      recovery: `Run \`${commandLine(options, `skill show ${given}`)}\`.`,
    });
  const [isJob, isEval] = [ref.startsWith('job_'), ref === 'current' || ref.startsWith('eval-')];
  if (options.reporter === 'junit' && (isJob || isEval || path !== undefined))
    throw new DiagnosticError('AB1000', `--reporter junit reports on a whole run, and ${given} is not one.`, {
      recovery: 'Name a run, or leave the flag out.',
    });
  if (isJob) showJob(evals, ref, path, options);
  else if (isEval) showEval(evals, ref, path, options);
  else showRun(evals, runId(evals, ref), path, options);
}
