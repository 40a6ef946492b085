import { type Command, Option } from 'commander';
import type { ValidatedMarketplace } from '../../server/invoke/check/validate/marketplace.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { print, printJson } from '../print/output.ts';

interface Options extends CommonOptions, TargetOption {
  readonly strict?: boolean;
  readonly run?: boolean;
  readonly artifact?: string;
  readonly reporter?: 'text' | 'sarif';
}

type Findings = Pick<ValidatedMarketplace, 'diagnostics'> & Partial<ValidatedMarketplace>;

async function findProblems(
  { root, plugin, target, artifact }: Options,
  run?: AbortSignal,
): Promise<Findings> {
  if (artifact !== undefined) {
    const { readArtifact } = await import('../../server/plugin/artifact/artifact.ts');
    const { verifyArtifact } = await import('../../server/ship/installs/integrity.ts');
    return { diagnostics: await verifyArtifact(readArtifact(artifact)) };
  }
  const { validateProject } = await import('../../server/invoke/check/validate/project.ts');
  const { validateMarketplace } = await import('../../server/invoke/check/validate/marketplace.ts');
  const options = { root, plugin, targets: target };
  return (await validateMarketplace(options, run)) ?? validateProject(options, run);
}

async function validate(options: Options): Promise<void> {
  const { root, artifact, json, strict, reporter } = options;
  const run = options.run ? stopSignal() : undefined;
  const { diagnostics, manifests, plugins } = await findProblems(options, run);
  if (run?.aborted) {
    process.exitCode = exitCodes.interrupted;
    return;
  }
  failIf(diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')));
  if (json) return printJson({ diagnostics, plugins });
  if (reporter === 'sarif') {
    const { sarifReport } = await import('../../server/invoke/check/validate/sarif.ts');
    return printJson(sarifReport(artifact ?? root, diagnostics));
  }
  printDiagnostics(diagnostics);
  if (manifests) (await import('../print/coverage.ts')).printCoverage(manifests, plugins, run !== undefined);
  print(diagnostics.length === 0 ? 'No problems.' : `\n${countDiagnostics(diagnostics)}.`);
}

export function register(program: Command): void {
  projectCommand(program, 'validate', 'Report the problems of a plugin or a marketplace, and write nothing')
    .addOption(
      new Option('--run', "also run the plugin's hooks and servers, and parse its scripts").conflicts(
        'artifact',
      ),
    )
    .option('--strict', 'fail on warnings too')
    .option('--artifact <dir>', 'check a built plugin against its manifest, instead of the source')
    .addOption(targetOption().conflicts('artifact'))
    .addOption(
      new Option('--reporter <name>', 'how to print the problems')
        .choices(['text', 'sarif'])
        .conflicts('json'),
    )
    .action(validate);
}
