import type { Command } from 'commander';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { type ReportOptions, withReporter } from '../evals/options.ts';
import { findRun } from '../evals/project.ts';
import { launch } from '../evals/report.ts';
import { projectCommand } from '../options.ts';

async function retry(ref: string, options: ReportOptions): Promise<void> {
  const { id } = await findRun(options, ref);
  await launch(options, () => dispatcher(options)('retryEvalRun', { params: { runId: id } }));
}

export function register(program: Command): void {
  withReporter(
    projectCommand(program, 'retry', "Start an eval run's plan again, reusing its finished samples"),
  )
    .argument('<run>', 'its id, or `latest`')
    .action(retry);
}
