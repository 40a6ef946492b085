import { type Command, Option } from 'commander';
import { checkArtifact, checkProject } from '../../server/check/check.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { openArtifact } from '../invoker.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { junitReport, textReport } from '../print/check.ts';
import { print, printJson } from '../print/output.ts';

interface CheckOptions extends CommonOptions, TargetOption {
  readonly artifact?: string;
  readonly reporter?: 'text' | 'junit';
}

async function check({ root, plugin, target, json, artifact, reporter }: CheckOptions): Promise<void> {
  const options = { root, plugin, targets: target, signal: stopSignal() };
  const results = artifact
    ? await checkArtifact(await openArtifact(artifact), options)
    : await checkProject(options);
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
