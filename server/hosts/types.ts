import type { HookExecutable } from '../../generated/types.ts';

/** What a host's documents say about a plugin. */
export interface PluginFacts {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  readonly hasSkills: boolean;
  /** Each stdio server's entry, as a path in the artifact. */
  readonly servers: readonly { readonly name: string; readonly entry: string }[];
  readonly hooks: readonly HookExecutable[];
  /** Whether any target has these. A host must then be kept from finding another's document by itself. */
  readonly anyTargetHas: { readonly hooks: boolean; readonly servers: boolean };
}

export interface HostFiles {
  /** The JSON documents through which the host finds the plugin, by path in the artifact. */
  documents(plugin: PluginFacts): Record<string, unknown>;
  /** The name of the marketplace that those documents list the plugin in, if the host needs one. */
  marketplace?(plugin: PluginFacts): string;
}
