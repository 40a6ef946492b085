import type { Command } from 'commander';
import { otherNames } from '../../client/host-names.ts';
import type { Leaf, MarketplacePlugin } from '../../client/types.ts';
import { runtimeWords } from '../../client/words.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { failIf } from '../exit.ts';
import { type Flags, projectCommand, targetOption } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, inertLine, print, printJson, style } from '../print/output.ts';
import { systemList } from '../print/systems.ts';

function printDrops({ dropped = [] }: Leaf): void {
  for (const reason of new Set(dropped.map((drop) => drop.reason))) {
    const hosts = dropped.filter((drop) => drop.reason === reason).map(({ host }) => host);
    print(style.dim(`  not ${hosts.join(', ')}: ${inertLine(reason)}`));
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
      `${style.bold(inertLine(leaf.key).padEnd(keyWidth))}  ${hostsOf(leaf).padEnd(hostsWidth)}  ${summary}`.trimEnd(),
    );
    for (const [host, name] of otherNames(leaf)) print(style.dim(`  in ${host}: ${inertLine(name)}`));
    for (const each of leaf.runtimes ?? [])
      print(style.dim(`  in ${each.host}: ${inertLine(runtimeWords(each))}`));
    printDrops(leaf);
  }
}

function printMarketplace(plugins: readonly MarketplacePlugin[]): void {
  const width = Math.max(...plugins.map(({ name }) => name.length));
  for (const { name, folder = 'no source', remote, hosts } of plugins) {
    const place = remote ? `remote: ${remote}` : folder;
    print(`${style.bold(inertLine(name).padEnd(width))}  ${hosts.join(' ')}  ${inertLine(place)}`);
  }
  print('', 'This is a marketplace. Open one of its local plugins with --plugin <name>.');
}

async function inspect({ json, ...body }: Flags<'inspect'>): Promise<void> {
  const { application, plugins = [], isPlain } = await dispatcher(body)('inspect', { body });
  if (!application) return json ? printJson({ plugins }) : printMarketplace(plugins);
  const built = application.state === 'fresh';
  failIf(!built);
  if (json) return printJson({ application });
  printDiagnostics(application.diagnostics);
  printLeaves(application.leaves);
  if (application.systems) print('', `It runs only on ${systemList(application.systems)}.`);
  if (built && application.leaves.length === 0 && !isPlain) {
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
