import type { Command } from 'commander';
import type { Leaf } from '../../client/index.ts';
import { compileProject } from '../../server/compiler/build.ts';
import { describeApplication } from '../../server/epochs/application.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, print, printJson, style } from '../print/output.ts';

function printLeaves(leaves: readonly Leaf[]): void {
  const keyWidth = Math.max(...leaves.map(({ key }) => key.length));
  const hostsWidth = Math.max(...leaves.map(({ hosts }) => hosts.join(' ').length));
  for (const { key, hosts, description = '' } of leaves) {
    const [summary = ''] = inert(description).split(/\n|(?<=\.) /);
    print(
      `${style.bold(inert(key).padEnd(keyWidth))}  ${style.dim(hosts.join(' ').padEnd(hostsWidth))}  ${summary}`.trimEnd(),
    );
  }
}

async function inspect({ root, json, target }: CommonOptions & TargetOption): Promise<void> {
  const { diagnostics, plugin } = await compileProject({ root, targets: target });
  const application = describeApplication(plugin, diagnostics, !plugin);
  failIf(!plugin);
  if (json) return printJson({ application });
  printDiagnostics(diagnostics);
  printLeaves(application.leaves);
  if (plugin && application.leaves.length === 0) {
    print('The plugin is empty. Add src/mcp/<server>/tools/<name>.ts or src/skills/<name>/SKILL.md.');
  }
}

export function register(program: Command): void {
  projectCommand(program, 'inspect', 'List what the plugin contains, and which hosts get it')
    .addOption(targetOption())
    .action(inspect);
}
