import { relative } from 'node:path';
import type { Command } from 'commander';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { plural, print, printAside, printJson } from '../print/output.ts';

async function build({
  root,
  plugin,
  json,
  output,
  target,
}: CommonOptions & TargetOption & { output?: string }): Promise<void> {
  const { diagnostics, artifact } = await buildArtifact({ root, plugin, output, targets: target });
  failIf(!artifact);
  if (json) return printJson({ artifact, diagnostics });
  printDiagnostics(diagnostics);
  if (!artifact) return printAside('', `The build failed: ${countDiagnostics(diagnostics)}.`);
  const { application, projections, files } = artifact.manifest;
  const targets = projections.map(({ host }) => host).join(', ');
  const folder = relative('.', artifact.root) || '.';
  print(
    `Built ${application.name} ${application.version} for ${targets}: ${plural(files.length + 1, 'file')} in ${folder}`,
  );
}

export function register(program: Command): void {
  projectCommand(program, 'build', 'Write the installable plugin')
    .option('--output <dir>', 'where to write it (default: output.distPath, or artifact)')
    .addOption(targetOption())
    .action(build);
}
