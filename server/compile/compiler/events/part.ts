import { posix } from 'node:path';
import type { EventConfig } from '../../../../generated/types.ts';
import { validateEventConfig } from '../../../../generated/validators/event-config.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/json.ts';
import { overrides } from '../../../hosts/index.ts';
import { isHost, labelOf } from '../../../hosts/wire/index.ts';
import type { EmittedFile } from '../../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import type { SharedHook } from '../../../runtime/events/contract.ts';
import { definitionConfig } from '../mistakes.ts';
import { prebuiltFile } from '../modules/framework.ts';
import type { Part, PartContext, PluginDraft } from '../part.ts';
import { CommonJsHandlers, commonJsRuntime } from './commonjs.ts';
import { configuredHooks, eventRoutes, type HandlerSource } from './discover.ts';
import { type CompiledHandler, emitHandler, hookChunk } from './emit.ts';
import { placeHandler } from './placement.ts';
import { emitSharedHooks } from './shared.ts';

type Exports = ReadonlyMap<string, unknown>;

function expectFunction(exports: Exports, source: string): void {
  if (!exports.has(source) || Reflect.get(Object(exports.get(source)), 'function') === true) return;
  throw new DiagnosticError('AB4303', `${source} must default-export a function.`, { sourcePath: source });
}

function readConfig(
  { tree }: PartContext,
  { event, source, view, configured }: HandlerSource,
  exports: Exports,
): EventConfig {
  if (view) expectFunction(exports, view);
  if (configured) {
    expectFunction(exports, source);
    return configured.config;
  }
  const call = `events.${event.replace('/', '.').replace(/-(\w)/, (_dash, letter: string) => letter.toUpperCase())}`;
  const expected = { kind: `event:${event}`, call, validate: validateEventConfig };
  return definitionConfig(tree.text(source), exports.get(source), expected);
}

function addHandler(
  context: PartContext,
  plugin: PluginDraft,
  handler: CompiledHandler,
  exports: Exports,
): [string, SharedHook][] {
  const config = readConfig(context, handler, exports);
  const { placements, drops } = placeHandler(context, handler, config);
  plugin.drops.push(...drops);
  // Leaving out every host that has hooks is a choice, not a mistake.
  if (placements.length === 0 && !config.targets && context.targets.some(isHost)) {
    const message = `None of ${context.targets.join(', ')} runs ${handler.routeId}.`;
    context.problems.add(diagnostic('AB4304', message, { sourcePath: handler.source }));
  }
  return emitHandler(context, plugin, handler, config, placements);
}

function checkConflicts({ tree, targets, problems }: PartContext, plugin: PluginDraft): void {
  for (const { target, host, document } of overrides) {
    if (!targets.includes(target) || !plugin.executables.hooks.some((hook) => hook.host === host)) continue;
    const message = `The ${document} of ${target} turns off the hooks of ${labelOf(host)}. Build the two targets apart.`;
    problems.add(diagnostic('AB4302', message, locateKey(tree.text(configPath), '/targets')));
  }
}

/** Hooks, made from `src/events/` and from the config's `hooks`. */
export const eventsPart: Part = (context) => {
  const configured = configuredHooks(context);
  const handlers = [
    ...eventRoutes(
      context,
      configured.map(({ source }) => source),
    ),
    ...configured,
  ];
  let commonJs: CommonJsHandlers | undefined;
  return {
    definitions: handlers.flatMap(({ source, view }) => (view ? [source, view] : source)),
    chunks: handlers.length > 0 ? [hookChunk] : [],
    async prepare(linking) {
      commonJs = new CommonJsHandlers(await linking);
      for (const { source } of handlers)
        context.problems.add(...(await commonJs.compile(source, context.handlerBuilds)));
    },
    emit(exports, plugin) {
      const { providers, state } = plugin.routes;
      const onDemand = [...providers, ...(state ? [state] : [])].map(({ source }) => source);
      const used = new Set<EmittedFile>();
      const shared: [string, SharedHook][] = [];
      for (const handler of handlers.filter(({ source }) => exports.has(source))) {
        const file = commonJs?.fileFor(handler.source, onDemand.concat(handler.view ?? []));
        if (file) used.add(file).add(prebuiltFile(posix.basename(commonJsRuntime)));
        context.problems.attempt(() =>
          shared.push(...addHandler(context, plugin, { ...handler, commonJs: file?.path }, exports)),
        );
      }
      plugin.files.push(...used);
      emitSharedHooks(plugin, new Map(shared));
      checkConflicts(context, plugin);
    },
  };
};
