import type { Command } from 'commander';
import type { Diagnostic } from '../../client/index.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { print, printJson } from '../print/output.ts';

interface Options extends CommonOptions, TargetOption {
  readonly strict?: boolean;
  readonly artifact?: string;
}

async function findProblems({ root, target, artifact }: Options): Promise<Diagnostic[]> {
  if (artifact !== undefined) {
    const { readArtifact } = await import('../../server/installs/artifact.ts');
    const { verifyArtifact } = await import('../../server/installs/integrity.ts');
    return verifyArtifact(readArtifact(artifact));
  }
  const { compileProject } = await import('../../server/compiler/build.ts');
  return (await compileProject({ root, targets: target })).diagnostics;
}

async function validate(options: Options): Promise<void> {
  const { json, strict } = options;
  const diagnostics = await findProblems(options);
  failIf(diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')));
  if (json) return printJson({ diagnostics });
  printDiagnostics(diagnostics);
  print(diagnostics.length === 0 ? 'No problems.' : `\n${countDiagnostics(diagnostics)}.`);
}

export function register(program: Command): void {
  projectCommand(program, 'validate', "Report the plugin's problems, and write nothing")
    .option('--strict', 'fail on warnings too')
    .option('--artifact <dir>', 'check a built plugin against its manifest, instead of the source')
    .addOption(targetOption().conflicts('artifact'))
    .action(validate);
}
