import { type Command, Option } from 'commander';
import type { CheckResult } from '../../client/types.ts';
import { diagnostic } from '../../server/base/diagnostics/diagnostic.ts';
import { checkArtifact, checkProject } from '../../server/invoke/check/check.ts';
import { ranNothing } from '../../server/invoke/check/results.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { openArtifact } from '../invoker.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { junitReport, textReport } from '../print/check.ts';
import { print, printJson } from '../print/output.ts';

interface CheckOptions extends CommonOptions, TargetOption {
  readonly artifact?: string;
  readonly reporter?: 'text' | 'junit';
}

const nothingRan: CheckResult = {
  kind: 'unchecked',
  subject: 'plugin',
  name: 'has something to check',
  status: 'failed',
  durationMs: 0,
  differences: [],
  diagnostics: [diagnostic('AB4813', 'No fixture, hook or server could be run, so nothing was checked.')],
};

/** A plugin of documents alone has no code that a check could miss. */
const nothingToRun: CheckResult = {
  ...nothingRan,
  kind: 'build',
  name: 'is valid, and has no code to run',
  status: 'passed',
  diagnostics: [],
};

async function check({ root, plugin, target, json, artifact, reporter }: CheckOptions): Promise<void> {
  const options = { root, plugin, targets: target, signal: stopSignal() };
  const tried = artifact
    ? await checkArtifact(await openArtifact(artifact), options)
    : await checkProject(options);
  const results =
    ranNothing(tried) && !options.signal.aborted
      ? [...tried, tried.length > 0 ? nothingRan : nothingToRun]
      : tried;
  if (json) printJson({ results });
  else print(reporter === 'junit' ? junitReport(results) : textReport(results));
  failIf(results.some(({ status }) => status === 'failed'));
  if (options.signal.aborted) process.exitCode = exitCodes.interrupted;
}

export function register(program: Command): void {
  projectCommand(program, 'check', 'Run every fixture against a build, and probe its MCP servers')
    .option('--artifact <dir>', 'check this build instead of making one')
    .addOption(targetOption().conflicts('artifact'))
    .addOption(
      new Option('--reporter <name>', 'how to print the results')
        .choices(['text', 'junit'])
        .conflicts('json'),
    )
    .action(check);
}
