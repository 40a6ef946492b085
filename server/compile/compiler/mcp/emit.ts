import type { CompiledApp, McpLaunch, ServerRoutes } from '../../../../generated/types.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { pluginOptions, rootExpression } from '../entries.ts';
import { modulePath } from '../modules/graph.ts';
import { specifierBetween } from '../modules/imports.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { mcpCatalog } from './catalog.ts';

export const handwrittenChunk = 'runtime/mcp-handwritten.mjs';
export const launcherChunk = 'runtime/mcp-launcher.mjs';
export const mcpChunks: readonly string[] = ['runtime/mcp-worker.mjs', 'runtime/mcp-stdio.mjs'];

/** A server's stdio entry, the worker that runs its routes, and its precomputed lists. */
export function emitMcpServer(
  context: PartContext,
  plugin: PluginDraft,
  { name, routes }: ServerRoutes,
  apps: readonly CompiledApp[],
): void {
  const entry = `mcp/${name}.mjs`;
  const worker = `mcp/${name}.worker.mjs`;
  const sources = routes.map(({ source }) => source);
  const options = {
    ...pluginOptions(context, plugin),
    server: name,
    routes: Object.fromEntries(routes.map(({ id, source }) => [id, modulePath(source)])),
  };
  const entryCode = `import { serveMcp } from '../runtime/mcp-stdio.mjs';
import worker from './${name}.worker.mjs';

serveMcp(worker, new URL('./${name}.catalog.json', import.meta.url));
`;
  const workerCode = `import { createMcpWorker } from '../runtime/mcp-worker.mjs';

const options = ${JSON.stringify(options, null, 2)};

export default createMcpWorker({ ...options, root: ${rootExpression} });
`;
  const catalog = `${JSON.stringify(mcpCatalog(routes, apps))}\n`;
  plugin.files.push(
    emitText(entry, entryCode, [configPath]),
    emitText(worker, workerCode, [configPath, 'package.json', ...sources]),
    emitText(`mcp/${name}.catalog.json`, catalog, [...sources, ...apps.map(({ source }) => source)]),
  );
  const launch = { entry, worker, args: [], env: {} };
  plugin.executables.mcpServers.push({ name, hosts: [...context.targets], launch });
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
