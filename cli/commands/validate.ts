import type { Command } from 'commander';
import { compileProject } from '../../server/compiler/build.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { print, printJson } from '../print/output.ts';

async function validate({
  root,
  json,
  target,
  strict,
}: CommonOptions & TargetOption & { strict?: boolean }): Promise<void> {
  const { diagnostics } = await compileProject({ root, targets: target });
  failIf(diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')));
  if (json) return printJson({ diagnostics });
  printDiagnostics(diagnostics);
  print(diagnostics.length === 0 ? 'No problems.' : `\n${countDiagnostics(diagnostics)}.`);
}

export function register(program: Command): void {
  projectCommand(program, 'validate', "Report the plugin's problems, and write nothing")
    .option('--strict', 'fail on warnings too')
    .addOption(targetOption())
    .action(validate);
}
