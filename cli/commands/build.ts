import { relative } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../client/words.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { failIf } from '../exit.ts';
import { type Flags, projectCommand, targetOption } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { print, printAside, printJson } from '../print/output.ts';
import { systemList } from '../print/systems.ts';

async function build({ json, ...body }: Flags<'build'>): Promise<void> {
  const { diagnostics, artifact } = await dispatcher(body)('build', { body });
  failIf(!artifact);
  if (json) return printJson({ artifact, diagnostics });
  printDiagnostics(diagnostics);
  if (!artifact) return printAside('', `The build failed: ${countDiagnostics(diagnostics)}.`);
  const { application, projections, files, runtime } = artifact.manifest;
  const targets = projections.map(({ host }) => host).join(', ');
  const folder = relative('.', artifact.root) || '.';
  print(
    `Built ${application.name} ${application.version} for ${targets}: ${plural(files.length + 1, 'file')} in ${folder}`,
  );
  if (runtime.systems) print(`It runs only on ${systemList(runtime.systems)}.`);
}

export function register(program: Command): void {
  projectCommand(program, 'build', 'Write the installable plugin')
    .option('--output <dir>', 'where to write it (default: output.distPath, or artifact)')
    .addOption(targetOption())
    .action(build);
}
