import type {
  Config,
  HookExecutable,
  JsonObject,
  McpExecutable,
  McpRemote,
  PluginDocument,
  Target,
  UserOption,
} from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';

/** What one host's documents say about a plugin. */
export interface PluginFacts {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** The config's `plugin`. Each image is a path in the artifact. */
  readonly listing?: Omit<Config['plugin'], 'name'>;
  readonly userConfig?: readonly UserOption[];
  /** The kinds of Markdown file that this host gets. */
  readonly kinds: ReadonlySet<PluginDocument['kind']>;
  /** The folders of its skills, if commands or agents have become skills in a folder of this host's own. */
  readonly skillFolders?: readonly string[];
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

/** Where a host looks for one kind of content, and what a path in the manifest does to that. */
export interface Place {
  /** Empty when it looks only where it is told to. */
  readonly standard: string;
  readonly declared: 'adds' | 'replaces' | 'ignored';
  /**
   * What the same field does in a marketplace's entry. By default it counts only where there is no manifest.
   * `picks` adds too, but the entry of a plugin that is the marketplace's own folder gets only what it names.
   * `overrides` takes only an object of events, each of which replaces that event's hooks, or all the hooks
   * of a plugin that has no manifest.
   */
  readonly listed?: 'adds' | 'picks' | 'overrides' | 'merges' | 'ignored';
  /** Whether the field's value counts. One that does not names nothing. */
  takes?(value: unknown): boolean;
  /** The paths that count. By default all do. */
  readonly paths?: RegExp;
  /** Whether a field that names nothing brings the standard place back. */
  readonly fallsBack?: boolean;
}

/** How a host gets at a document's fields. */
export interface FrontmatterRules {
  /** Its first group is the YAML, and the body follows it. It is given the file with its byte order mark and its own line ends. */
  readonly fence: RegExp;
  /** Whether `<<` brings in the keys of another mapping. */
  readonly mergesKeys?: boolean;
  /** Puts in standard form what its parser takes and the standard does not. Each line keeps its number. */
  standardize?(yaml: string): string;
  /** Matches a character that its parser refuses. */
  readonly refuses?: RegExp;
  /** What the host tries next, when the YAML is not valid. */
  repair?(yaml: string): string;
  /** Whether valid YAML has the types that it wants. If not, it tries the repair too. */
  fits?(fields: Readonly<Fields>): boolean;
  /** The keys that must not be written twice. */
  readonly singleKeys?: RegExp;
  readonly needsUtf8?: boolean;
}

export interface DocumentPlace extends Place {
  /** The names of the files that count. */
  readonly file: RegExp;
  /** The least and the most folders between a place and such a file. */
  readonly depth: readonly [number, number];
  /** A folder with a file of this name is one document, and nothing else in it counts. */
  readonly wholeFolder?: RegExp;
  /** What it passes over. `files` are those that the manifest names, and `links` those inside a place. */
  readonly passesOver?: readonly ('dot folders' | 'files' | 'links')[];
  /** Whether the field may be an object, which gives each document its name. */
  readonly takesNames?: boolean;
  /** Without these, the fields are what the author meant. */
  readonly frontmatter?: FrontmatterRules;
  readonly needsDescription?: boolean;
  /** Why it skips a document that it has found and read, to follow "since". */
  skips?(document: NameFacts): string | undefined;
}

/** What a host may make a document's name from. */
export interface NameFacts {
  readonly plugin: string;
  readonly kind: PluginDocument['kind'];
  /** Its folder's or file's name, after the folders that lie between it and the place that was searched. */
  readonly segments: readonly string[];
  /** Whether it is that place itself. */
  readonly isPlace?: boolean;
  /** Whether it stands for its folder, as a skill does. */
  readonly isFolder?: boolean;
  /** Its frontmatter as this host reads it, or a workflow's `meta`. */
  readonly fields: Readonly<Fields>;
}

/** A plugin's entry, and what stands around it. */
export interface EntryFacts {
  /** The marketplace file's path, and its value. */
  readonly file: string;
  readonly marketplace: Fields;
  readonly entry: Fields;
  /** Known only for a plugin that is there. */
  readonly plugin?: { readonly folderName: string; readonly manifest?: Fields };
}

/** The manifests and marketplace files that a host was seen to take. It ignores the fields that they leave out. */
export interface Schemas {
  manifest(listed?: EntryFacts): FieldShape;
  /** A fault here costs every plugin of the file. */
  readonly marketplace: FieldShape;
  entry(listed: EntryFacts): FieldShape;
}

/** How a host finds its way around a plain plugin's folder. */
export interface HostLayout {
  /** The manifest that is written for this host. */
  readonly manifest: string;
  /** The manifests that it reads. The first that exists wins. */
  readonly manifests: readonly string[];
  readonly loadsWithoutManifest?: boolean;
  /** Where `target`'s `document` has a `$schema` that starts with `schema`, it reads that in place of its own. */
  readonly overriddenBy?: {
    readonly target: Target;
    readonly document: string;
    readonly schema: string;
    /** The keys that lead to its own fields in that document. */
    readonly extension: readonly string[];
    readonly places: Pick<HostLayout, 'documents' | 'hooks' | 'mcpServers'>;
    readonly shape: FieldShape;
    /** Of its own fields, there or in its own manifest beside it. */
    readonly extensionShape: FieldShape;
  };
  /** The marketplace file that is written for this host. */
  readonly marketplace: string;
  /** The marketplace files that it reads. The first that exists wins. */
  readonly marketplaces: readonly string[];
  /** Names that only the host's maker may give a marketplace. */
  readonly reservedMarketplaces?: readonly string[];
  /** The sources that count from the marketplace's `metadata.pluginRoot`. */
  readonly underPluginRoot?: RegExp;
  readonly schemas?: Schemas;
  readonly documents: Readonly<Record<PluginDocument['kind'], DocumentPlace>>;
  /** What it calls a document, without the sign that the user types before it. */
  nameOf(document: NameFacts): string;
  /** What stands for the plugin in those names, where its manifest has no name. */
  namelessPrefix?(manifest: Fields): string;
  /** For each set of kinds that share their names, which of two with one name loads. */
  readonly clashes: readonly {
    readonly kinds: readonly PluginDocument['kind'][];
    readonly keeps: 'first' | 'last' | 'neither';
  }[];
  readonly hooks: Place;
  readonly mcpServers: Place;
  /** What it loads that only a host can run: its name in a sentence, its usual place and its manifest field. */
  readonly otherParts: readonly { readonly name: string; readonly path: string; readonly field: string }[];
  /** Whether a SKILL.md beside the manifest's folder is a skill, when there is no other place for skills. */
  readonly findsRootSkill: boolean;
  /** Whether an entry stands in for an absent manifest. */
  standsIn(entry: Fields): boolean;
  /** Whether it loads a document only once, where symbolic links give its file several paths. */
  readonly loadsFileOnce?: boolean;
  /** Whether it installs a plugin's `dependencies` with it, and heeds `defaultEnabled`. */
  readonly hasDependencies?: boolean;
}

export interface FieldShape {
  /** Follows "must be". */
  readonly expected: string;
  /** `value` is undefined when `parent` lacks the field. */
  accepts(value: unknown, parent: JsonObject): boolean;
  /** The shapes of the members of a value that it accepts, by key or index. */
  inner?(value: unknown): Readonly<Record<string, FieldShape>>;
}

/** What a host takes in each field of an object. */
export type Shapes = Readonly<Record<string, FieldShape>>;

/** What a host minds in a plugin's files, and the names that it knows. */
export interface Tolerance {
  /** Whether it checks the manifest's paths as it loads a plugin. */
  readonly checksPaths: boolean;
  readonly dropsLinks: boolean;
  readonly readsMarkdownAfterBom: boolean;
  /** The JSON files that it was seen to refuse when they start with a byte order mark. */
  readonly refusesAfterBom: readonly ('manifest' | 'servers' | 'hooks')[];
  /** What becomes of a document whose frontmatter it cannot parse, to follow the host's name. */
  readonly withoutFrontmatter: string;
  /** Its own tools, past ones too. A release may add more, so only a near miss is a mistake. */
  readonly tools: readonly string[];
  /** What stands before a tool's own name when a plugin's server offers it. */
  readonly toolPrefix?: (plugin: string, server: string) => string;
  /** How each `toolPrefix` starts, if the host puts the plugin's name there. */
  readonly pluginToolStart?: string;
}
