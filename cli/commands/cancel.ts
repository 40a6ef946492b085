import type { Command } from 'commander';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { findRun, printNext } from '../evals/project.ts';
import { type CommonOptions, projectCommand } from '../options.ts';
import { formatCounts } from '../print/eval-run.ts';
import { print, printJson } from '../print/output.ts';

async function cancel(ref: string, options: CommonOptions): Promise<void> {
  const dispatch = dispatcher(options);
  const { id, status } = await findRun(options, ref);
  const params = { runId: id };
  await dispatch('cancelEvalRun', { params });
  // The run's own process stops it, so the answer is its last event.
  for await (const _ of await dispatch('streamEvalRun', { params, query: {} }));
  const { run } = await dispatch('getEvalRun', { params });
  if (options.json) return printJson({ run });
  print(
    `${id} ${status === 'running' ? '' : 'had already ended as '}${run.status}: ${formatCounts(run.progress)}`,
  );
  if (run.status !== 'completed') printNext(options, [`retry ${id}`, 'do the rest']);
}

export function register(program: Command): void {
  projectCommand(program, 'cancel', 'Stop an eval run, and keep its finished samples')
    .argument('<run>', 'its id, or `latest`')
    .action(cancel);
}
