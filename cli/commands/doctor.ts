import type { Command } from 'commander';
import { hostIds } from '../../generated/host-ids.ts';
import { hasErrors } from '../../server/base/diagnostics/diagnostic.ts';
import { labelOf } from '../../server/hosts/wire/index.ts';
import { type DoctorOptions, doctor } from '../../server/ship/installs/doctor.ts';
import { failIf } from '../exit.ts';
import { nearbyArtifact } from '../install-options.ts';
import { type CommonOptions, projectCommand, repeatedChoice } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { inert, plural, print, printJson } from '../print/output.ts';

type Report = Awaited<ReturnType<typeof doctor>>;

function row(label: string, ...cells: (string | false | undefined)[]): string {
  return inert(`${label.padEnd(13)}${cells.filter(Boolean).join('  ')}`);
}

function hostRows({ host, found, version, executable, home, installs }: Report['hosts'][number]): string[] {
  return [
    row(labelOf(host), version, found ? (executable ?? home) : 'not found'),
    ...installs.map(({ name, version: installed, state, places, owned, matchesArtifact, path }) => {
      const notes = [state, ...places.map(({ scope }) => `${scope} scope`)];
      if (!owned) notes.push('not by agent-bundle');
      if (matchesArtifact) notes.push('same as the artifact');
      return row('', `${name} ${installed ?? '(unknown version)'}`, notes.join(', '), path);
    }),
  ];
}

async function run(options: CommonOptions & { from?: string; host?: DoctorOptions['hosts'] }): Promise<void> {
  const { root, json, host, from = nearbyArtifact(root) } = options;
  const report = await doctor({ env: process.env, projectRoot: root, from, hosts: host });
  const { sourceVersion, artifact, hosts, state, unchecked, diagnostics } = report;
  failIf(hasErrors(diagnostics));
  if (json) return printJson(report);
  print(
    ...(sourceVersion ? [row('Source', sourceVersion)] : []),
    ...(artifact ? [row('Artifact', `${artifact.name} ${artifact.version}`, artifact.path)] : []),
    ...hosts.flatMap(hostRows),
    ...state.map(({ path, files, bytes, modifiedAt }) =>
      row('State', path, `${plural(files, 'file')}, ${plural(bytes, 'byte')}`, modifiedAt),
    ),
    '',
    ...(unchecked.length > 0 ? ['Not checked:', ...unchecked.map((line) => `  ${line}`), ''] : []),
  );
  printDiagnostics(diagnostics);
  const allWell = unchecked.length > 0 ? 'No problems in the rest.' : 'No problems.';
  print(diagnostics.length === 0 ? allWell : `\n${countDiagnostics(diagnostics)}.`);
}

export function register(program: Command): void {
  projectCommand(
    program,
    'doctor',
    'Report on the hosts, their installs and durable state, and change nothing',
  )
    .option('--host <host>', `only this host (repeatable): ${hostIds.join(', ')}`, repeatedChoice(hostIds))
    .option('--from <dir>', 'the built plugin to compare with (default: artifact, if it is there)')
    .action(run);
}
