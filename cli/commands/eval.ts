import type { Command } from 'commander';
import type { EvalShard } from '../../client/index.ts';
import type { EvalRunKind } from '../../client/types.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import {
  type LaunchOptions,
  launchRequest,
  type ReportOptions,
  shard,
  withLaunch,
  withReporter,
  withSelectors,
} from '../evals/options.ts';
import { registerPrune } from '../evals/prune.ts';
import { launch } from '../evals/report.ts';
import { compare, list, merge, results } from '../evals/results.ts';
import { showEval } from '../evals/show.ts';
import { registerSource } from '../evals/source.ts';
import { misuse } from '../exit.ts';
import { commandGroup, projectCommand } from '../options.ts';

interface RunOptions extends LaunchOptions, ReportOptions {
  readonly grade?: boolean;
  readonly shard?: EvalShard;
}

function start(kind: EvalRunKind, options: RunOptions, gradeOf?: string): Promise<void> {
  const body = { ...launchRequest(options), kind, gradeOf, versions: options.versions, shard: options.shard };
  return launch(options, (signal) => dispatcher(options)('launchEvalRun', { body }, signal));
}

function grade(ref: string | undefined, options: RunOptions): Promise<void> {
  const selectors = ['versions', 'agents', 'cases', 'samples', 'shard'] as const;
  const selector = ref !== undefined && selectors.find((name) => options[name]);
  if (selector) throw misuse(`A run is graded whole, so --${selector} cannot go with it.`);
  return start('grade', options, ref);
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
    .action((options: RunOptions) => start(options.grade ? 'run-and-grade' : 'run', options));
  launcher('grade', 'Grade output that is there, without running an agent again')
    .argument('[run]', "grade this run's output instead of the selection's newest")
    .action(grade);
  withSelectors(projectCommand(parent, 'results', 'Print the scorecard of versions, agents and cases'))
    .option('--eval <name>', '`current`, an id such as `eval-v1`, or `all`', 'current')
    .action(results);
  projectCommand(parent, 'list', 'List Eval versions and runs').action(list);
  withReporter(projectCommand(parent, 'show', 'Show a run, a job, an Eval version, or a file of one'))
    .argument('[ref]', 'run_…, job_…, eval-v1 or current, with :PATH for a file', 'latest')
    .action(showEval);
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
