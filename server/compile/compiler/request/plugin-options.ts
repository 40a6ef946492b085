import type { PluginOptions } from '../../../runtime/worker-contract.ts';
import { modulePath } from '../modules/graph.ts';
import type { PartContext, PluginDraft } from '../part.ts';

/** Code that gives the artifact's root, in an ES module one folder below it. */
export const rootExpression = "process.getBuiltinModule('node:path').dirname(import.meta.dirname)";

/** What every generated entry tells the runtime about its plugin. The entry adds `root` when it runs. */
export function pluginOptions(
  { identity }: Pick<PartContext, 'identity'>,
  { routes: { providers, layouts, state } }: Pick<PluginDraft, 'routes'>,
): Omit<PluginOptions, 'root'> {
  const byName = providers.map(({ id, name, source }) => [name, { id, path: modulePath(source) }]);
  const byId = layouts.map(({ id, source }) => [id, modulePath(source)]);
  return {
    plugin: identity,
    ...(byName.length > 0 && { providers: Object.fromEntries(byName) }),
    ...(byId.length > 0 && { layouts: Object.fromEntries(byId) }),
    ...(state && { state: modulePath(state.source) }),
  };
}
