import type { McpLaunch } from '../../../../generated/types.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { modulePath } from '../modules/graph.ts';

export const handwrittenChunk = 'runtime/mcp-handwritten.mjs';
export const launcherChunk = 'runtime/mcp-launcher.mjs';

export function emitHandwrittenEntry(name: string, source: string, isFactory: boolean): EmittedFile {
  const module = `../${modulePath(source).split('/').map(encodeURIComponent).join('/')}`;
  const code = `import { serveHandwritten } from '../${handwrittenChunk}';

await serveHandwritten({
  root: new URL('../', import.meta.url),
  module: new URL(${JSON.stringify(module)}, import.meta.url),
  isFactory: ${isFactory},
});
`;
  return emitText(`mcp/${name}.mjs`, code, [configPath, source]);
}

export function emitLauncher(name: string, launch: McpLaunch): EmittedFile {
  const code = `import { launchServer } from '../${launcherChunk}';

launchServer(${JSON.stringify(launch, null, 2)}, new URL('../', import.meta.url));
`;
  return emitText(`mcp/${name}.launcher.mjs`, code, [configPath]);
}
