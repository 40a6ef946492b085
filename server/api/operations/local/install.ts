import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, type Command, Option } from 'commander';
import { hostIds } from '../generated/host-ids.ts';
import { allInstalls } from '../server/hosts/index.ts';
import { labelOf } from '../server/hosts/wire/index.ts';
import { hasManifest } from '../server/plugin/artifact/artifact.ts';
import { configPath } from '../server/plugin/layout/project-root.ts';
import type { InstallOptions, install } from '../server/ship/installs/install.ts';
import { summarize } from '../server/ship/installs/summary.ts';
import { type CommonOptions, projectCommand, repeatedChoice } from './options.ts';
import { printDiagnostics } from './print/diagnostics.ts';
import { inert, print, printJson } from './print/output.ts';

export interface HostCommandOptions extends CommonOptions, Pick<InstallOptions, 'scope'> {
  readonly from?: string;
}

export function hostCommand(program: Command, name: string, description: string): Command {
  const scopes = [...new Set(allInstalls.flatMap((host) => host.scopes))];
  const host = new Argument('<host>', hostIds.join(', '));
  return projectCommand(program, name, description)
    .addArgument(host.argParser((value) => repeatedChoice(hostIds)(value)[0]))
    .option('--from <dir>', "the built plugin (default: the project's output folder)")
    .addOption(new Option('--scope <scope>', 'who gets it, in Claude Code').choices(scopes).default('user'));
}

/** The artifact that can be found without running the project's config. */
export function nearbyArtifact(root: string): string | undefined {
  return [root, join(root, 'artifact')].find(hasManifest);
}

export async function artifactFolder({ from, root }: HostCommandOptions): Promise<string> {
  if (from !== undefined) return from;
  if (!existsSync(join(root, configPath))) return nearbyArtifact(root) ?? root;
  const { compileProject } = await import('../server/compile/epochs/build.ts');
  return resolve(root, (await compileProject({ root })).plugin?.distPath ?? 'artifact');
}

export function printResult(result: Awaited<ReturnType<typeof install>>, json: boolean | undefined): void {
  if (json) printJson(result);
  else {
    print(inert(summarize(result, labelOf(result.host))));
    printDiagnostics(result.diagnostics ?? []);
  }
}
