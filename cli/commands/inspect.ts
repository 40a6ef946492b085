import type { Command } from 'commander';
import type { Application, Leaf, Target } from '../../client/index.ts';
import { findProjectRoot } from '../../server/compiler/project-root.ts';
import { describeApplication } from '../../server/epochs/application.ts';
import { withFixtures } from '../../server/fixtures/catalog.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, print, printJson, style } from '../print/output.ts';

type InspectOptions = CommonOptions & TargetOption & { readonly artifact?: string };

function printDrops({ dropped = [] }: Leaf): void {
  for (const reason of new Set(dropped.map((drop) => drop.reason))) {
    const hosts = dropped.filter((drop) => drop.reason === reason).map(({ host }) => host);
    print(style.dim(`  not ${hosts.join(', ')}: ${inert(reason)}`));
  }
}

function printLeaves(leaves: readonly Leaf[]): void {
  const hostsOf = ({ hosts }: Leaf): string => hosts.join(' ') || 'no host';
  const keyWidth = Math.max(...leaves.map(({ key }) => key.length));
  const hostsWidth = Math.max(...leaves.map((leaf) => hostsOf(leaf).length));
  for (const leaf of leaves) {
    const [summary = ''] = inert(leaf.description ?? '').split(/\n|(?<=\.) /);
    print(
      `${style.bold(inert(leaf.key).padEnd(keyWidth))}  ${hostsOf(leaf).padEnd(hostsWidth)}  ${summary}`.trimEnd(),
    );
    printDrops(leaf);
  }
}

async function fromSource(root: string, targets: Target[] | undefined): Promise<Application> {
  const { compileProject } = await import('../../server/compiler/build.ts');
  const { diagnostics, plugin } = await compileProject({ root, targets });
  const application = describeApplication(plugin, diagnostics, !plugin);
  return plugin ? withFixtures(application, findProjectRoot(root), plugin.manifest) : application;
}

async function fromArtifact(folder: string, targets: Target[] | undefined): Promise<Application> {
  const { readArtifact } = await import('../../server/installs/artifact.ts');
  const { manifest } = readArtifact(folder);
  const application = describeApplication({ manifest }, [], false);
  if (!targets) return application;
  const unbuilt = targets.filter((target) => !manifest.projections.some(({ host }) => host === target));
  const leaves = application.leaves.map((leaf) => {
    const dropped = [
      ...(leaf.dropped ?? []).filter(({ host }) => targets.includes(host)),
      ...unbuilt.map((host) => ({ leaf: leaf.key, host, reason: 'The artifact was not built for it.' })),
    ];
    const hosts = leaf.hosts.filter((host) => targets.includes(host));
    return { ...leaf, hosts, dropped: dropped.length > 0 ? dropped : undefined };
  });
  return { ...application, leaves };
}

async function inspect({ root, json, target, artifact }: InspectOptions): Promise<void> {
  const application = await (artifact === undefined
    ? fromSource(root, target)
    : fromArtifact(artifact, target));
  const built = application.state === 'fresh';
  failIf(!built);
  if (json) return printJson({ application });
  printDiagnostics(application.diagnostics);
  printLeaves(application.leaves);
  if (built && application.leaves.length === 0) {
    print('The plugin is empty. Add src/mcp/<server>/tools/<name>.ts or src/skills/<name>/SKILL.md.');
  }
}

export function register(program: Command): void {
  projectCommand(
    program,
    'inspect',
    'List what the plugin contains, which hosts get it, and why others do not',
  )
    .addOption(targetOption())
    .option('--artifact <dir>', 'read a built plugin instead of the source')
    .action(inspect);
}
