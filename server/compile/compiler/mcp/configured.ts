import { posix } from 'node:path';
import type { McpExecutable, McpLaunch } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { rootVariable } from '../../../hosts/contract/variables.ts';
import { filesOf } from '../../../hosts/index.ts';
import { textsOf, variable } from '../../../hosts/shared/mcp-document.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { readEach } from '../mistakes.ts';
import { hostsFor, type Part, type PartContext, type PartPlan, type PluginDraft } from '../part.ts';
import { checkName, NameClaims } from '../source/conventions.ts';
import { configuredPath } from '../source/glob.ts';
import { discoverFactories } from './discover.ts';
import { emitHandwrittenEntry, emitLauncher, handwrittenChunk, launcherChunk } from './emit.ts';
import { ServerSettings } from './settings.ts';

function configuredServers({ tree, config, userConfig }: PartContext): ServerSettings[] {
  return Object.entries(config.mcp?.servers ?? {}).map(
    ([name, server]) => new ServerSettings(name, server, tree.text(configPath), userConfig),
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
  server.hosts = hostsFor(context.targets, plugin, leaves, (host) => {
    if (settings.config.targets?.includes(host) === false) return "The server's `targets` leave it out.";
    const reason = server.remote && filesOf(host).dropsRemote?.(server.remote);
    if (reason) {
      const warning = settings.mistake('AB4602', `is left out for ${host}. ${reason}`).diagnostic;
      context.problems.add({ ...warning, hosts: [host] });
    }
    return reason;
  });
}

function handwrittenSource({ tree }: PartContext, settings: ServerSettings): string | undefined {
  const { entry, command } = settings.config;
  if (command) return undefined;
  if (entry) {
    const source = configuredPath(tree, entry);
    if (tree.exists(source) && /\.m?[jt]sx?$/i.test(source)) return source;
    const complaint = `names ${entry}, which is no TypeScript or ES module of the project.`;
    throw settings.mistake('AB4601', complaint, 'entry');
  }
  const source = discoverFactories(tree).find(
    ({ name }) => name.toLowerCase() === settings.name.toLowerCase(),
  )?.source;
  if (source && !/\bdefault\b/.test(tree.text(source).content.toString())) {
    throw settings.mistake('AB4600', `needs ${source} to default-export a function that returns the server.`);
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
  if (second) throw settings.mistake('AB4600', `cannot stand beside \`${way}\`.`, second);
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
        throw settings.mistake('AB4600', `differs from src/mcp/${generated.name}/ in letter case alone.`);
      }
      if (generated && (way || source)) {
        const complaint = `and the routes in src/mcp/${name}/ are two servers with one name.`;
        throw settings.mistake('AB4600', complaint, way);
      }
      if (!generated && !way && !source) throw settings.mistake('AB4600', 'has nothing to start.');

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
  for (const { name, source } of discoverFactories(tree)) {
    if (used.includes(source)) continue;
    const recovery = `Add \`mcp: { servers: { ${JSON.stringify(name)}: {} } }\` to the config, or start the name with \`_\` if it is a helper.`;
    problems.add(
      diagnostic('AB4102', `No server of the config uses ${source}.`, { sourcePath: source, recovery }),
    );
  }
}

/** The servers of `mcp.servers`: handwritten ones, external ones, and settings for generated ones. */
export const configuredServersPart: Part = (context) => {
  const claims = new NameClaims();
  const plans = readEach(context.problems, configuredServers(context), (settings) => {
    checkName(settings.name, configPath);
    claims.claim(settings.name, configPath);
    return planServer(context, settings);
  });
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

/** A path of the project is easily taken for a path of the built plugin, and would fail only once installed. */
export function checkServerPaths(context: PartContext, plugin: PluginDraft): void {
  const prefix = `${variable(rootVariable)}/`;
  const ships = (path: string): boolean =>
    path === '.' || plugin.files.some((file) => `${file.path}/`.startsWith(`${path}/`));
  for (const settings of configuredServers(context)) {
    const launch = plugin.executables.mcpServers.find(({ name }) => name === settings.name)?.launch;
    if (!launch) continue;
    const rooted = [launch.command ?? '', ...launch.args]
      .filter((text) => text.startsWith(prefix) && !text.includes('${', prefix.length))
      .map((text) => posix.join('.', text.slice(prefix.length), '.'));
    for (const path of [launch.cwd ?? '.', ...rooted].filter((named) => !ships(named))) {
      context.problems.add(
        settings.mistake('AB4603', `names ${path}, which is not in the built plugin.`).diagnostic,
      );
    }
  }
}
