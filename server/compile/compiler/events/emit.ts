import { posix } from 'node:path';
import type { EventConfig, EventExecution, Host } from '../../../../generated/types.ts';
import { hostEvent } from '../../../hosts/wire/index.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { EventOptions, SharedHook } from '../../../runtime/events/contract.ts';
import { pluginOptions } from '../entries.ts';
import { modulePath } from '../modules/graph.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { commonJsRuntime } from './commonjs.ts';
import type { HandlerSource } from './discover.ts';
import type { Placement } from './placement.ts';
import { scanModules } from './scan.ts';
import { shareHook } from './shared.ts';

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

/** Adds a handler's wrappers to the plugin, and its rows to the manifest. Gives those of its hooks that are shared, by id. */
export function emitHandler(
  context: PartContext,
  plugin: PluginDraft,
  { routeId, event, source, view, configured, commonJs }: CompiledHandler,
  {
    timeoutMs,
    onError = event === 'tool/before' ? 'deny' : 'continue',
    runtime = context.config.hooks?.runtime,
  }: EventConfig,
  placements: readonly Placement[],
): [string, SharedHook][] {
  const guard = onError === 'deny' || undefined;
  const scans = scanModules(plugin.files, [source, view ?? []].flat().map(modulePath));
  const own: Omit<SharedHook, 'host' | 'wrapper'> = {
    routeId,
    event,
    module: modulePath(source),
    ...(view && { view: { name: `./${posix.parse(view).name}.js`, module: modulePath(view) } }),
    guard,
    // Diverting children's output loads `child_process`, which adds an eighth to a hook's time.
    startsProcesses: scans.some(({ startsProcesses }) => startsProcesses),
  };
  const wrapper = (host?: Host, onHost: Partial<EventOptions> = { timeoutMs }): string => {
    const name = routeId.replace(/^event:/, '').replace(/[:/]/g, '-');
    const path = `hooks/${name}${host ? `.${host}` : ''}.cjs`;
    const code = wrapperCode({ ...pluginOptions(context, plugin), ...own, host, ...onHost }, commonJs);
    plugin.files.push(emitText(path, code, [source, configPath, 'package.json']));
    return path;
  };

  const shared: [string, SharedHook][] = [];
  for (const placement of placements) {
    const { host } = placement;
    const most = hostEvent(host, event)?.maxTimeoutMs;
    const limitMs = most ? Math.min(timeoutMs ?? most, most) : timeoutMs;
    const sharing = runtime === 'shared' ? shareHook(context, plugin, host, event) : {};
    const onHost = { timeoutMs: limitMs, isShared: sharing.shared && true };
    const id = `${routeId}@${host}`;
    const path = wrapper(host, onHost);
    if (sharing.shared) shared.push([id, { ...own, ...onHost, host, wrapper: path }]);
    plugin.executables.hooks.push({
      ...placement,
      ...sharing,
      id,
      routeId,
      kind: configured ? 'config' : 'event-route',
      event,
      source,
      path,
      timeoutSeconds: limitMs && Math.min(Math.ceil(limitMs / 1000), (most ?? Infinity) / 1000),
      guard,
    });
  }
  if (configured) return shared;
  const used = shared.length > 0 ? 'shared' : 'standalone';
  const execution: EventExecution = /\.tsx$/i.test(source)
    ? { runtime: used, handler: 'rendered', entry: wrapper() }
    : { runtime: used, handler: view ? 'gate' : 'lightweight', view };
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
  return shared;
}
