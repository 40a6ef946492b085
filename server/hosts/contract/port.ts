import type { Folder } from './servers.ts';

/** A part of a server's setting: plain text, one of the host's folders, or a variable of the user's. */
export type Piece =
  string | { readonly folder: Folder } | { readonly name: string; readonly fallback?: string };
export type Setting = readonly Piece[];

/** A stdio server, in no host's spelling. */
export interface PortedLaunch {
  readonly command: Setting;
  readonly args: readonly Setting[];
  readonly env: Readonly<Record<string, Setting>>;
  readonly cwd?: Setting;
}

/** Each text is a sentence. */
export type Spelling =
  { readonly entry: object; readonly losses: readonly string[] } | { readonly whyNot: string };

/** A hook, in this host's names. */
export interface PortedHook {
  readonly nativeEvent: string;
  readonly matcher?: string;
  /** The command and its settings. */
  readonly handler: object;
}

/** What `port` needs beside a host's tables, to add that host's files to another host's plugin. */
export interface PortRules {
  readonly hooksFile: string;
  readonly serversFile: string;
  /** Whether a plugin's name must be lower-case words joined by hyphens. */
  readonly needsFittedName: boolean;
  hookDocument(hooks: readonly PortedHook[]): object;
  launch(launch: PortedLaunch): Spelling;
  /** The pattern for MCP tools, from those for a server's name and a tool's. Undefined if it cannot select them. */
  mcpPattern(server: string, tool: string): string | undefined;
  /** `source` is the plugin's folder from the marketplace's, and starts with `./`. */
  marketplaceEntry(name: string, source: string): object;
}
