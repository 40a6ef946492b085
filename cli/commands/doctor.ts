import type { Command } from 'commander';
import type { HostReport, Need } from '../../client/types.ts';
import { plural } from '../../client/words.ts';
import { hostIds } from '../../generated/host-ids.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { failIf } from '../exit.ts';
import { type Flags, ListOption, projectCommand, repeatedChoice } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { inertLine, print, printJson } from '../print/output.ts';
import { systemList } from '../print/systems.ts';

function row(label: string, ...cells: (string | false | undefined)[]): string {
  return inertLine(`${label.padEnd(13)}${cells.filter(Boolean).join('  ')}`);
}

function hostRows({ found, version, executable, home, installs }: HostReport, label = ''): string[] {
  return [
    row(label, version, found ? (executable ?? home) : 'not found'),
    ...installs.map(({ name, version: installed, state, places, owned, matchesArtifact, path }) => {
      const notes = [state, ...places.map(({ scope }) => `${scope} scope`)];
      if (!owned) notes.push('not by agent-bundle');
      if (matchesArtifact) notes.push('same as the artifact');
      return row('', `${name} ${installed ?? '(unknown version)'}`, notes.join(', '), path);
    }),
  ];
}

function needRow({ kind, name, description, required, found }: Need): string {
  const state = `${found ? '' : 'not '}${kind === 'program' ? 'on PATH' : 'set'}`;
  return row(required ? 'Needs' : 'Takes', name, state, description);
}

async function doctor({ root, json, from, hosts: asked }: Flags<'doctor'>): Promise<void> {
  const dispatch = dispatcher({ root });
  const report = await dispatch('doctor', { body: { root, from, hosts: asked } });
  const { sourceVersion, artifact, needs = [], hosts, state, unchecked, diagnostics } = report;
  failIf(diagnostics.some(({ severity }) => severity === 'error'));
  if (json) return printJson(report);
  const known = await dispatch('describeHosts', {});
  print(
    ...(sourceVersion ? [row('Source', sourceVersion)] : []),
    ...(artifact ? [row('Artifact', `${artifact.name} ${artifact.version}`, artifact.path)] : []),
    ...(artifact?.systems ? [row('Runs on', systemList(artifact.systems))] : []),
    ...needs.map(needRow),
    ...hosts.flatMap((each) => hostRows(each, known.find(({ id }) => id === each.host)?.label)),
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
  const hostOption = new ListOption('--host <host>', `only this host (repeatable): ${hostIds.join(', ')}`);
  projectCommand(
    program,
    'doctor',
    'Report on the hosts, their installs and durable state, and change nothing',
  )
    .addOption(hostOption.argParser(repeatedChoice(hostIds)))
    .option('--from <dir>', 'the built plugin to compare with (default: artifact, if it is there)')
    .action(doctor);
}
