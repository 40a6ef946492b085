import type { Command } from 'commander';
import { type ReportOptions, withReporter } from '../evals/options.ts';
import { showProgress } from '../evals/progress.ts';
import { findRun } from '../evals/project.ts';
import { report } from '../evals/report.ts';
import { stopSignal } from '../exit.ts';
import { projectCommand } from '../options.ts';

async function watch(ref: string, options: ReportOptions): Promise<void> {
  const run = await findRun(options, ref);
  await showProgress(options, run, stopSignal());
  await report(run.id, options);
}

export function register(program: Command): void {
  withReporter(projectCommand(program, 'watch', 'Follow an eval run to its end; Ctrl-C leaves it running'))
    .argument('[run]', 'its id', 'latest')
    .action(watch);
}
