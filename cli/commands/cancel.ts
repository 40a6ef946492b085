import type { Command } from 'commander';
import { openProject, printNext, runId } from '../evals/project.ts';
import { type CommonOptions, projectCommand } from '../options.ts';
import { formatCounts } from '../print/eval-run.ts';
import { print, printJson } from '../print/output.ts';

async function cancel(ref: string, options: CommonOptions): Promise<void> {
  const evals = await openProject(options);
  const id = runId(evals, ref);
  const wasRunning = evals.run(id).run.status === 'running';
  evals.cancel(id);
  // The run's own process stops it, so the answer is its last event.
  for await (const _ of evals.follow(id, 0));
  const { run } = evals.run(id);
  if (options.json) return printJson({ run });
  print(`${id} ${wasRunning ? '' : 'had already ended as '}${run.status}: ${formatCounts(run.progress)}`);
  if (run.status !== 'completed') printNext(options, [`retry ${id}`, 'do the rest']);
}

export function register(program: Command): void {
  projectCommand(program, 'cancel', 'Stop an eval run, and keep its finished samples')
    .argument('<run>', 'its id, or `latest`')
    .action(cancel);
}
