import { posix } from 'node:path';
import type { EventConfig, EventExecution, Host } from '../../../../generated/types.ts';
import { hostEvent } from '../../../hosts/wire/index.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { EventOptions } from '../../../runtime/events/contract.ts';
import { modulePath } from '../modules/graph.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { pluginOptions } from '../request/plugin-options.ts';
import { commonJsRuntime } from './commonjs.ts';
import type { HandlerSource } from './discover.ts';
import type { Placement } from './placement.ts';
import { startsProcesses } from './starts-processes.ts';

export const hookChunk = 'runtime/hook.mjs';

export interface CompiledHandler extends HandlerSource {
  /** The path of its CommonJS form, if that is what its wrappers load. */
  readonly commonJs?: string;
}

/** Always CommonJS, so that an edit to the handler cannot rename it: Codex would ask for trust again. */
function wrapperCode(options: Omit<EventOptions, 'root'>, commonJs?: string): string {
  const start = commonJs
    ? `const load = () => require(${JSON.stringify(`../${commonJs}`)});
require('../${commonJsRuntime}').serveHook({ ...options, root, module: load });`
    : `import('../${hookChunk}').then(({ serveHook }) => serveHook({ ...options, root }));`;
  return `const options = ${JSON.stringify(options, null, 2)};

const root = require('node:path').dirname(__dirname);
${start}
`;
}

/** Adds a handler's wrappers to the plugin, and its rows to the manifest. */
export function emitHandler(
  context: PartContext,
  plugin: PluginDraft,
  { routeId, event, source, view, configured, commonJs }: CompiledHandler,
  { timeoutMs, onError = event === 'tool/before' ? 'deny' : 'continue' }: EventConfig,
  placements: readonly Placement[],
): void {
  const guard = onError === 'deny' || undefined;
  const shared: Omit<EventOptions, 'root'> = {
    ...pluginOptions(context, plugin),
    routeId,
    event,
    module: modulePath(source),
    ...(view && { view: { name: `./${posix.parse(view).name}.js`, module: modulePath(view) } }),
    guard,
    startsProcesses: startsProcesses(plugin.files, [source, view ?? []].flat().map(modulePath)),
  };
  const wrapper = (host?: Host, limitMs = timeoutMs): string => {
    const name = routeId.replace(/^event:/, '').replace(/[:/]/g, '-');
    const path = `hooks/${name}${host ? `.${host}` : ''}.cjs`;
    const code = wrapperCode({ ...shared, host, timeoutMs: limitMs }, commonJs);
    plugin.files.push(emitText(path, code, [source, configPath, 'package.json']));
    return path;
  };

  for (const placement of placements) {
    const most = hostEvent(placement.host, event)?.maxTimeoutMs;
    const limitMs = most ? Math.min(timeoutMs ?? most, most) : timeoutMs;
    plugin.executables.hooks.push({
      ...placement,
      id: `${routeId}@${placement.host}`,
      routeId,
      kind: configured ? 'config' : 'event-route',
      event,
      source,
      path: wrapper(placement.host, limitMs),
      timeoutSeconds: limitMs && Math.min(Math.ceil(limitMs / 1000), (most ?? Infinity) / 1000),
      guard,
    });
  }
  if (configured) return;
  const execution: EventExecution = /\.tsx$/i.test(source)
    ? { runtime: 'standalone', handler: 'rendered', entry: wrapper() }
    : { runtime: 'standalone', handler: view ? 'gate' : 'lightweight', view };
  const hosts = placements.map(({ host }) => host);
  plugin.routes.events.push({
    id: routeId,
    kind: 'event-route',
    event,
    source,
    hosts,
    execution,
    maxElapsedMs: timeoutMs,
  });
}
