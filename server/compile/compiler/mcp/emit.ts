import type { CompiledApp, McpExecutable, McpLaunch, ServerRoutes } from '../../../../generated/types.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { seedVariable } from '../../../runtime/entry-observer.ts';
import { pluginOptions, rootExpression } from '../entries.ts';
import { modulePath } from '../modules/graph.ts';
import { specifierBetween } from '../modules/imports.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { mcpCatalog } from './catalog.ts';

export const handwrittenChunk = 'runtime/mcp-handwritten.mjs';
export const launcherChunk = 'runtime/mcp-launcher.mjs';
export const hooksChunk = 'runtime/mcp-hooks.mjs';
export const mcpChunks: readonly string[] = ['runtime/mcp-worker.mjs', 'runtime/mcp-stdio.mjs'];

/** What a host starts. `hooks` are the shared ones that the server answers. */
export function emitServerEntry(name: string, hooks?: object): EmittedFile {
  const imports = hooks ? `import { withHooks } from '../${hooksChunk}';\n` : '';
  const served = hooks ? `withHooks(worker, ${JSON.stringify(hooks, null, 2)})` : 'worker';
  const code = `import { serveMcp } from '../runtime/mcp-stdio.mjs';
${imports}import worker from './${name}.worker.mjs';

serveMcp(${served}, new URL('./${name}.catalog.json', import.meta.url));
`;
  return emitText(`mcp/${name}.mjs`, code, [configPath]);
}

/** A server's stdio entry, the worker that runs its routes, and its precomputed lists. */
export function emitMcpServer(
  context: PartContext,
  plugin: PluginDraft,
  { name, routes }: ServerRoutes,
  apps: readonly CompiledApp[],
): McpExecutable {
  const entry = emitServerEntry(name);
  const worker = `mcp/${name}.worker.mjs`;
  const sources = routes.map(({ source }) => source);
  const options = {
    ...pluginOptions(context, plugin),
    server: name,
    routes: Object.fromEntries(routes.map(({ id, source }) => [id, modulePath(source)])),
  };
  const workerCode = `import { createMcpWorker } from '../runtime/mcp-worker.mjs';

const options = ${JSON.stringify(options, null, 2)};

export default createMcpWorker({ ...options, root: ${rootExpression} });
`;
  const catalog = `${JSON.stringify(mcpCatalog(routes, apps))}\n`;
  plugin.files.push(
    entry,
    emitText(worker, workerCode, [configPath, 'package.json', ...sources]),
    emitText(`mcp/${name}.catalog.json`, catalog, [...sources, ...apps.map(({ source }) => source)]),
  );
  // A rehearsal seeds the state through the host.
  const read = [
    ...context.userConfig.map(({ variable }) => variable),
    ...(options.state ? [seedVariable] : []),
  ];
  const forwarded = read.length > 0 ? read : undefined;
  const launch = { entry: entry.path, worker, args: [], env: {}, forwarded };
  const server = { name, hosts: [...context.targets], launch };
  plugin.executables.mcpServers.push(server);
  return server;
}

export function emitHandwrittenEntry(name: string, source: string, isFactory: boolean): EmittedFile {
  const path = `mcp/${name}.mjs`;
  const module = specifierBetween(path, modulePath(source));
  const code = `import { serveHandwritten } from '../${handwrittenChunk}';

await serveHandwritten({
  root: new URL('../', import.meta.url),
  module: new URL(${JSON.stringify(module)}, import.meta.url),
  isFactory: ${isFactory},
});
`;
  return emitText(path, code, [configPath, source]);
}

export function emitLauncher(name: string, launch: McpLaunch): EmittedFile {
  const code = `import { launchServer } from '../${launcherChunk}';

launchServer(${JSON.stringify(launch, null, 2)}, new URL('../', import.meta.url));
`;
  return emitText(`mcp/${name}.launcher.mjs`, code, [configPath]);
}
