import type { Command } from 'commander';
import { type ReportOptions, withReporter } from '../evals/options.ts';
import { showProgress } from '../evals/progress.ts';
import { openProject, runId } from '../evals/project.ts';
import { report } from '../evals/report.ts';
import { exitCodes, stopSignal } from '../exit.ts';
import { projectCommand } from '../options.ts';

async function watch(ref: string, options: ReportOptions): Promise<void> {
  const evals = await openProject(options);
  const { run } = evals.run(runId(evals, ref));
  const signal = stopSignal();
  await showProgress(evals, run, signal);
  report(evals, run.id, options);
  if (signal.aborted) process.exitCode = exitCodes.interrupted;
}

export function register(program: Command): void {
  withReporter(projectCommand(program, 'watch', 'Follow an eval run to its end; Ctrl-C leaves it running'))
    .argument('[run]', 'its id', 'latest')
    .action(watch);
}
