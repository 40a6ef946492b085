import type { CompiledApp, McpRoute, ServerRoutes } from '../../../../generated/types.ts';
import type { DiagnosticDetail } from '../../../base/diagnostics/diagnostic.ts';
import { checkTools } from '../../../plugin/rules/servers/tools.ts';
import type { Part, PartContext } from '../part.ts';
import { pluginOptions } from '../request/plugin-options.ts';
import { NameClaims } from '../source/conventions.ts';
import { discoverMcpServers, type McpServerSource } from './discover.ts';
import { emitMcpServer, mcpChunks } from './emit.ts';
import { describeMcpRoute } from './route.ts';

function describeServer(
  { tree, problems }: PartContext,
  server: McpServerSource,
  exports: ReadonlyMap<string, unknown>,
  apps: readonly CompiledApp[],
): ServerRoutes {
  const uris = new NameClaims();
  for (const { resourceUri, source } of apps) uris.claim(resourceUri, source);
  const routes = server.routes
    .filter(({ source }) => exports.has(source))
    .flatMap(
      (found) =>
        problems.attempt(() => {
          const route = describeMcpRoute(found, tree.text(found.source), exports.get(found.source), apps);
          if (route.uri) uris.claim(route.uri, route.source);
          return route;
        }) ?? [],
    );
  return { name: server.name, routes };
}

/** MCP servers made from `src/mcp/<server>/`. */
export const mcpPart: Part = (context) => {
  const found = discoverMcpServers(context);
  return {
    definitions: found.flatMap(({ routes }) => routes.map(({ source }) => source)),
    chunks: found.length > 0 ? mcpChunks : [],
    emit(exports, plugin) {
      for (const source of found) {
        const apps = plugin.apps?.filter(({ server }) => server === source.name) ?? [];
        const server = describeServer(context, source, exports, apps);
        const { executable, files } = emitMcpServer(
          server,
          pluginOptions(context, plugin),
          context.targets,
          apps,
        );
        const hosts = context.config.mcp?.servers?.[server.name]?.targets ?? context.targets;
        const offered = { name: server.name, hosts: context.targets.filter((host) => hosts.includes(host)) };
        const placeOf = ({ source }: McpRoute): DiagnosticDetail => ({ sourcePath: source, line: 1 });
        for (const found of checkTools(context.config.plugin.name, offered, server.routes, placeOf))
          context.problems.add(found);
        plugin.routes.servers.push(server);
        plugin.executables.mcpServers.push(executable);
        plugin.files.push(...files);
      }
    },
  };
};
