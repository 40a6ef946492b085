import { existsSync, realpathSync } from 'node:fs';
import type { Command } from 'commander';
import type { Application, Leaf, MarketplacePlugin, Target } from '../../client/types.ts';
import { describeApplication } from '../../server/compile/epochs/application.ts';
import { hasTarget } from '../../server/hosts/wire/index.ts';
import { withFixtures } from '../../server/invoke/fixtures/catalog.ts';
import { findProjectRoot, isPlainPlugin } from '../../server/plugin/layout/project-root.ts';
import { choicesIn } from '../../server/plugin/layout/recognize.ts';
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

function appSummary({ uri, tools }: Leaf): string {
  return tools ? `${uri}, opened by ${tools.join(', ') || 'no tool'}` : '';
}

function printLeaves(leaves: readonly Leaf[]): void {
  const hostsOf = ({ hosts }: Leaf): string => hosts.join(' ') || 'no host';
  const keyWidth = Math.max(...leaves.map(({ key }) => key.length));
  const hostsWidth = Math.max(...leaves.map((leaf) => hostsOf(leaf).length));
  for (const leaf of leaves) {
    const [summary = ''] = inert(leaf.description ?? appSummary(leaf)).split(/\n|(?<=\.) /);
    print(
      `${style.bold(inert(leaf.key).padEnd(keyWidth))}  ${hostsOf(leaf).padEnd(hostsWidth)}  ${summary}`.trimEnd(),
    );
    printDrops(leaf);
  }
}

async function fromSource({ root, plugin: name, target: targets }: InspectOptions): Promise<Application> {
  const { compileProject } = await import('../../server/compile/epochs/build.ts');
  const { diagnostics, plugin } = await compileProject({ root, plugin: name, targets });
  const application = describeApplication(plugin, diagnostics, !plugin);
  const project = findProjectRoot(root);
  return plugin ? withFixtures(application, { project, workspace: project }, plugin.manifest) : application;
}

async function fromArtifact(folder: string, targets: Target[] | undefined): Promise<Application> {
  const { readArtifact } = await import('../../server/plugin/artifact/artifact.ts');
  const { manifest } = readArtifact(folder);
  const application = describeApplication({ manifest }, [], false);
  if (!targets) return application;
  const unbuilt = targets.filter((target) => !hasTarget(manifest, target));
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

function printMarketplace(plugins: readonly MarketplacePlugin[]): void {
  const width = Math.max(...plugins.map(({ name }) => name.length));
  for (const { name, folder = 'no source', remote, hosts } of plugins) {
    const place = remote ? `remote: ${remote}` : folder;
    print(`${style.bold(inert(name).padEnd(width))}  ${hosts.join(' ')}  ${inert(place)}`);
  }
  print('', 'This is a marketplace. Open one of its local plugins with --plugin <name>.');
}

function marketplacePlugins({ root, plugin, artifact }: InspectOptions): MarketplacePlugin[] {
  if (plugin !== undefined || artifact !== undefined || !existsSync(root) || !isPlainPlugin(root)) return [];
  return choicesIn(realpathSync.native(root)).map((listing) => listing.plugin);
}

async function inspect(options: InspectOptions): Promise<void> {
  const { root, json, target, artifact } = options;
  const plugins = marketplacePlugins(options);
  if (plugins.length > 0) return json ? printJson({ plugins }) : printMarketplace(plugins);
  const application = await (artifact === undefined ? fromSource(options) : fromArtifact(artifact, target));
  const built = application.state === 'fresh';
  failIf(!built);
  if (json) return printJson({ application });
  printDiagnostics(application.diagnostics);
  printLeaves(application.leaves);
  if (built && application.leaves.length === 0 && (artifact !== undefined || !isPlainPlugin(root))) {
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
