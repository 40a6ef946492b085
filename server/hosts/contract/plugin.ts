import type { HookExecutable, McpExecutable, McpRemote, PluginDocument } from '../../../generated/types.ts';

/** What one host's documents say about a plugin. */
export interface PluginFacts {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** A path in the artifact. */
  readonly logo: string | undefined;
  /** The kinds of Markdown file that this host gets. */
  readonly kinds: ReadonlySet<PluginDocument['kind']>;
  readonly servers: readonly McpExecutable[];
  readonly hooks: readonly HookExecutable[];
  /** Whether any target has these. A host must then be kept from finding another's document by itself. */
  readonly anyTargetHas: { readonly hooks: boolean; readonly servers: boolean };
}

/** A command, agent or rule as the artifact holds it. */
export interface MarkdownFacts {
  readonly kind: Exclude<PluginDocument['kind'], 'skill'>;
  readonly name: string;
  readonly description: string | undefined;
  readonly body: string;
}

export interface HostFiles {
  /** The JSON documents through which the host finds the plugin, by path in the artifact. */
  documents(plugin: PluginFacts): Record<string, unknown>;
  /** The name of the marketplace that those documents list the plugin in, if the host needs one. */
  marketplace?(plugin: PluginFacts): string;
  /** Why the host does not load this file, if it does not. */
  dropsMarkdown(markdown: MarkdownFacts): string | undefined;
  /** Why the host cannot reach this server, if it cannot. */
  dropsRemote?(remote: McpRemote): string | undefined;
}
