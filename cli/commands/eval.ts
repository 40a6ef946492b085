import type { Command } from 'commander';
import type { EvalShard } from '../../client/index.ts';
import type { StartOptions } from '../../server/agents/evals/types.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import {
  type LaunchOptions,
  type ReportOptions,
  selection,
  shard,
  withLaunch,
  withReporter,
  withSelectors,
} from '../evals/options.ts';
import { runId } from '../evals/project.ts';
import { registerPrune } from '../evals/prune.ts';
import { launch } from '../evals/report.ts';
import { compare, list, merge, results } from '../evals/results.ts';
import { show } from '../evals/show.ts';
import { registerSource } from '../evals/source.ts';
import { commandGroup, projectCommand } from '../options.ts';

interface RunOptions extends LaunchOptions, ReportOptions {
  readonly grade?: boolean;
  readonly shard?: EvalShard;
}

function request(options: RunOptions): Omit<StartOptions, 'kind'> {
  const { samples, rerun, concurrency, maxCost } = options;
  return { ...selection(options), samples, rerun, concurrency, maxCostUsd: maxCost, shard: options.shard };
}

function run(options: RunOptions): Promise<void> {
  return launch(options, (evals) =>
    evals.start({ ...request(options), kind: options.grade ? 'run-and-grade' : 'run' }),
  );
}

function grade(ref: string | undefined, options: RunOptions): Promise<void> {
  if (ref === undefined)
    return launch(options, (evals) => evals.start({ ...request(options), kind: 'grade' }));
  const selector = (['versions', 'agents', 'cases', 'samples', 'shard'] as const).find(
    (name) => options[name],
  );
  if (selector)
    throw new DiagnosticError('AB1000', `A run is graded whole, so --${selector} cannot go with it.`);
  return launch(options, (evals) => evals.grade(runId(evals, ref), request(options)));
}

export function register(program: Command): void {
  const parent = commandGroup(program, 'eval', 'Run cases against versions of the plugin, and grade them');
  const launcher = (name: string, description: string): Command =>
    withReporter(withLaunch(projectCommand(parent, name, description))).option(
      '--shard <i/n>',
      'do one of n equal parts, for `eval merge` to join',
      shard,
    );
  registerSource(parent);
  launcher('run', 'Have agents do the cases, and keep their output')
    .option('--grade', 'grade each sample as it ends')
    .action(run);
  launcher('grade', 'Grade output that is there, without running an agent again')
    .argument('[run]', "grade this run's output instead of the selection's newest")
    .action(grade);
  withSelectors(projectCommand(parent, 'results', 'Print the scorecard of versions, agents and cases'))
    .option('--eval <name>', '`current`, an id such as `eval-v1`, or `all`', 'current')
    .action(results);
  projectCommand(parent, 'list', 'List Eval versions and runs').action(list);
  withReporter(projectCommand(parent, 'show', 'Show a run, a job, an Eval version, or a file of one'))
    .argument('[ref]', 'run_…, job_…, eval-v1 or current, with :PATH for a file', 'latest')
    .action(show);
  projectCommand(parent, 'compare', 'Say whether a candidate is better or worse than a base')
    .argument('<base>', 'a run, or `latest`')
    .argument('[candidate]', "another run; without it, the run's first and last versions are compared")
    .option('--base-version <name>', "which of the base run's versions")
    .option('--candidate-version <name>', "which of the candidate run's versions")
    .action(compare);
  withReporter(projectCommand(parent, 'merge', 'Join shards into one run'))
    .argument('[folders...]', 'the runs folders of other machines, which are copied in')
    .action(merge);
  registerPrune(parent);
}
