import type { Command } from 'commander';
import { type ReportOptions, withReporter } from '../evals/options.ts';
import { runId } from '../evals/project.ts';
import { launch } from '../evals/report.ts';
import { projectCommand } from '../options.ts';

export function register(program: Command): void {
  withReporter(
    projectCommand(program, 'retry', "Start an eval run's plan again, reusing its finished samples"),
  )
    .argument('<run>', 'its id, or `latest`')
    .action((ref: string, options: ReportOptions) =>
      launch(options, (evals) => evals.retry(runId(evals, ref))),
    );
}
