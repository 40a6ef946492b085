import { Argument, type Command, Option } from 'commander';
import type { Host, InstallScope } from '../../client/types.ts';
import { hostIds } from '../../generated/host-ids.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { type Flags, projectCommand, repeatedChoice } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, print, printJson } from '../print/output.ts';

const scopes: InstallScope[] = ['user', 'project', 'local'];

function hostCommand(program: Command, name: 'install' | 'uninstall', description: string): Command {
  const hostArgument = new Argument('<host>', hostIds.join(', '));
  return projectCommand(program, name, description)
    .addArgument(hostArgument.argParser((value) => repeatedChoice(hostIds)(value)[0]))
    .option('--from <dir>', "the built plugin (default: the project's output folder)")
    .addOption(
      new Option('--scope <scope>', 'who gets it, in a host with scopes').choices(scopes).default('user'),
    )
    .action(async (host: Host, { json, plugin: _, ...flags }: Flags<'install'>) => {
      const { result, summary } = await dispatcher(flags)(name, { body: { ...flags, host } });
      if (json) return printJson(result);
      print(inert(summary));
      printDiagnostics(result.diagnostics ?? []);
    });
}

/** Adds `uninstall` too. */
export function register(program: Command): void {
  hostCommand(program, 'install', 'Install the built plugin in a host')
    .option('--replace', 'replace another version or build that agent-bundle installed')
    .option('--force', 'go on even if that loses edits to the installed files');
  const uninstall = hostCommand(program, 'uninstall', 'Remove what `install` put in a host');
  uninstall.option('--force', 'remove it even if its files were edited or its source folder is gone');
}
