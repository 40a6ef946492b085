import { posix } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import type { EventConfig, EventExecution, Host } from '../../../../generated/types.ts';
import { memoize } from '../../../base/source/memo.ts';
import { hostEvent } from '../../../hosts/wire/index.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { EventOptions, SharedHook } from '../../../runtime/events/contract.ts';
import { pluginOptions } from '../entries.ts';
import { modulePath } from '../modules/graph.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import { commonJsRuntime } from './commonjs.ts';
import type { HandlerSource } from './discover.ts';
import type { Placement } from './placement.ts';
import { shareHook } from './shared.ts';

interface Scan {
  readonly mentions: boolean;
  readonly imports: readonly string[];
}

const scan = memoize((file: EmittedFile): Scan => {
  const code = file.content.toString();
  const imports = [...code.matchAll(/["'`](\.\.?\/[^"`\s]+?\.mjs)["'`]/g)].map(([, specifier = '']) =>
    posix.join(posix.dirname(file.path), unescapeUrl(specifier)),
  );
  return { mentions: code.includes('child_process'), imports };
});

/**
 * Whether these emitted modules, or any of the plugin's that they import, name `child_process`. Diverting children's
 * output loads that module, which adds an eighth to a hook's time, so only these hooks do it. The text is searched,
 * and not the imports, since a bundled package gets it by `require` or `getBuiltinModule`. A false hit costs only time.
 */
function startsProcesses(files: readonly EmittedFile[], entries: readonly string[]): boolean {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const reached = new Set(entries);
  for (const path of reached) {
    const file = byPath.get(path);
    if (!file || path.startsWith('runtime/')) continue;
    const { mentions, imports } = scan(file);
    if (mentions) return true;
    for (const imported of imports) reached.add(imported);
  }
  return false;
}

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
  const own: Omit<SharedHook, 'host' | 'wrapper'> = {
    routeId,
    event,
    module: modulePath(source),
    ...(view && { view: { name: `./${posix.parse(view).name}.js`, module: modulePath(view) } }),
    guard,
    startsProcesses: startsProcesses(plugin.files, [source, view ?? []].flat().map(modulePath)),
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
