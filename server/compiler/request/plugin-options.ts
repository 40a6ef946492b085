import type { PluginOptions } from '../../runtime/worker-contract.ts';
import type { PartContext, PluginDraft } from '../part.ts';

/** What every generated entry tells the runtime about its plugin. The entry adds `root` when it runs. */
export function pluginOptions({ identity }: PartContext, _plugin: PluginDraft): Omit<PluginOptions, 'root'> {
  return { plugin: identity };
}
