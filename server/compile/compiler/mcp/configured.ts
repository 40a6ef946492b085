import type { McpExecutable, McpLaunch } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { filesOf } from '../../../hosts/index.ts';
import { textsOf } from '../../../hosts/shared/mcp-document.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { Part, PartContext, PartPlan, PluginDraft } from '../part.ts';
import { checkName, NameClaims } from '../source/conventions.ts';
import { configuredPath } from '../source/glob.ts';
import { discoverFactories } from './discover.ts';
import { ServerSettings } from './settings.ts';
import { emitHandwrittenEntry, emitLauncher, handwrittenChunk, launcherChunk } from './starters.ts';

export function configuredServers({ tree, config }: PartContext): ServerSettings[] {
  return Object.entries(config.mcp?.servers ?? {}).map(
    ([name, server]) => new ServerSettings(name, server, tree.text(configPath)),
  );
}

/** Gives the server to the targets that are to get it and can, and says why the others do not. */
function chooseHosts(
  context: PartContext,
  settings: ServerSettings,
  server: McpExecutable,
  plugin: PluginDraft,
): void {
  const routes = plugin.routes.servers.find(({ name }) => name === server.name)?.routes ?? [];
  const apps = plugin.apps?.filter((app) => app.server === server.name) ?? [];
  const leaves = [`server:${server.name}`, ...[...routes, ...apps].map(({ id }) => id)];
  server.hosts = context.targets.filter((host) => {
    const wanted = settings.config.targets?.includes(host) ?? true;
    const reason = wanted
      ? server.remote && filesOf(host).dropsRemote?.(server.remote)
      : "The server's `targets` leave it out.";
    if (!reason) return true;
    plugin.drops.push(...leaves.map((leaf) => ({ leaf, host, reason })));
    if (wanted) {
      const { diagnostic: warning } = settings.mistake(
        'AB4602',
        undefined,
        `is left out for ${host}. ${reason}`,
      );
      context.problems.add({ ...warning, hosts: [host] });
    }
    return false;
  });
}

function handwrittenSource({ tree }: PartContext, settings: ServerSettings): string | undefined {
  const { entry, command } = settings.config;
  if (command) return undefined;
  if (entry) {
    const source = configuredPath(tree, entry);
    if (tree.exists(source) && /\.m?[jt]sx?$/i.test(source)) return source;
    throw settings.mistake(
      'AB4601',
      'entry',
      `names ${entry}, which is no TypeScript or ES module of the project.`,
    );
  }
  const source = discoverFactories(tree).find(
    ({ name }) => name.toLowerCase() === settings.name.toLowerCase(),
  )?.source;
  if (source && !/\bdefault\b/.test(tree.text(source).content.toString())) {
    throw settings.mistake(
      'AB4600',
      undefined,
      `needs ${source} to default-export a function that returns the server.`,
    );
  }
  return source;
}

/** Some host cannot start these as they are written. */
function needsLauncher(launch: McpLaunch): boolean {
  return launch.command !== undefined || textsOf(launch).some((text) => text.includes('${'));
}

function planServer(context: PartContext, settings: ServerSettings): PartPlan {
  const { name, config } = settings;
  const [way, second] = (['entry', 'command', 'url'] as const).filter((key) => config[key] !== undefined);
  if (second) throw settings.mistake('AB4600', second, `cannot stand beside \`${way}\`.`);
  const remote = config.url === undefined ? undefined : settings.remote(config.url);
  const launch = remote ? undefined : settings.launch();
  const source = launch && handwrittenSource(context, settings);
  const launched = launch !== undefined && needsLauncher(launch);
  return {
    modules: source ? [source] : [],
    chunks: [...(source ? [handwrittenChunk] : []), ...(launched ? [launcherChunk] : [])],
    emit(_exports, plugin) {
      const generated = plugin.executables.mcpServers.find(
        (other) => other.name.toLowerCase() === name.toLowerCase(),
      );
      if (generated && generated.name !== name) {
        throw settings.mistake(
          'AB4600',
          undefined,
          `differs from src/mcp/${generated.name}/ in letter case alone.`,
        );
      }
      if (generated && (way || source)) {
        throw settings.mistake(
          'AB4600',
          way,
          `and the routes in src/mcp/${name}/ are two servers with one name.`,
        );
      }
      if (!generated && !way && !source) throw settings.mistake('AB4600', undefined, 'has nothing to start.');

      const server: McpExecutable = generated ?? { name, hosts: [], source: source ?? configPath, remote };
      if (!generated) plugin.executables.mcpServers.push(server);
      if (launch) {
        const entry = source ? emitHandwrittenEntry(name, source, !way) : undefined;
        const whole = { entry: entry?.path, ...generated?.launch, ...launch };
        const launcher = launched ? emitLauncher(name, whole) : undefined;
        server.launch = { ...whole, launcher: launcher?.path };
        plugin.files.push(...[entry, launcher].filter((file) => file !== undefined));
      }
      chooseHosts(context, settings, server, plugin);
    },
  };
}

function reportUnusedFactories({ tree, problems }: PartContext, used: readonly string[]): void {
  for (const { name, source } of discoverFactories(tree).filter(
    (factory) => !used.includes(factory.source),
  )) {
    const recovery = `Add \`mcp: { servers: { ${JSON.stringify(name)}: {} } }\` to the config, or start the name with \`_\` if it is a helper.`;
    problems.add(
      diagnostic('AB4102', `No server of the config uses ${source}.`, { sourcePath: source, recovery }),
    );
  }
}

/** The servers of `mcp.servers`: handwritten ones, external ones, and settings for generated ones. */
export const configuredServersPart: Part = (context) => {
  const claims = new NameClaims();
  const plans = configuredServers(context).flatMap(
    (settings) =>
      context.problems.attempt(() => {
        checkName(settings.name, configPath);
        claims.claim(settings.name, configPath);
        return planServer(context, settings);
      }) ?? [],
  );
  const modules = plans.flatMap((plan) => plan.modules ?? []);
  if (!context.problems.failed) reportUnusedFactories(context, modules);
  return {
    modules,
    chunks: plans.flatMap(({ chunks }) => chunks ?? []),
    emit(exports, plugin) {
      for (const plan of plans) context.problems.attempt(() => plan.emit(exports, plugin));
    },
  };
};
