import type { Command } from 'commander';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { type Flags, projectCommand, reporterOption, targetOption } from '../options.ts';
import { junitReport, textReport } from '../print/check.ts';
import { print, printJson } from '../print/output.ts';

async function check({ json, reporter, ...body }: Flags<'check'> & { reporter?: string }): Promise<void> {
  const signal = stopSignal();
  const { results } = await dispatcher(body)('check', { body }, signal);
  if (json) printJson({ results });
  else print(reporter === 'junit' ? junitReport(results) : textReport(results));
  failIf(results.some(({ status }) => status === 'failed'));
  if (signal.aborted) process.exitCode = exitCodes.interrupted;
}

export function register(program: Command): void {
  projectCommand(program, 'check', 'Run every fixture against a build, and probe its MCP servers')
    .option('--artifact <dir>', 'check this build instead of making one')
    .addOption(targetOption().conflicts('artifact'))
    .addOption(reporterOption('results', 'junit'))
    .action(check);
}
